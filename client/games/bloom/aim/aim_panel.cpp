#include "client/games/bloom/aim/aim_panel.hpp"

#include "client/games/bloom/aim/graph.hpp"
#include "client/games/bloom/aim/page.hpp"
#include "client/games/bloom/aim/practice_shot.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::bloom {
namespace {

using namespace aim;
using namespace ui;

/// Six keys abreast.
constexpr float narrowest_panel = 328;
/// The board's, with its margins.
constexpr float board_proportions = 0.63F;
constexpr float roomy_height = 600;
/// What a question and its entry take, for each time the usual size of text.
constexpr float entry_height = 275;
constexpr float entrance_seconds = 0.25F;
/// Between a scrolling list's edge and what it holds, for its bar and for focus rings.
constexpr float list_margin = 8;

struct Split {
    Rect board;
    Rect panel;
    bool beside = true;
};

Split split(Rect screen, float text_scale) {
    if (screen.width > screen.height) {
        const float wanted = std::min(screen.width * 0.32F, 420.0F) * (1 + (text_scale - 1) * 0.4F);
        const float width = std::max(wanted, narrowest_panel);
        return {Rect{screen.x, screen.y, screen.width - width, screen.height}.inset(4),
                {screen.right() - width, screen.y, width, screen.height}};
    }
    const float top = menu_corner - 16;
    const float height = std::min(screen.width * board_proportions, screen.height * 0.44F);
    return {{screen.x, screen.y + top, screen.width, height},
            {screen.x, screen.y + top + height, screen.width, screen.height - top - height},
            false};
}

Widget header(const Page& page, bool under_menu) {
    Exercise& exercise = page.exercise;
    const Task& task = exercise.task();
    const std::string mode(name_of(task.mode));
    const std::string words = task.mode == AimMode::cards
                                  ? page.tr("bloom_aim.pick." + std::string(name_of(task.prompt)))
                                  : page.tr("bloom_aim.mode." + mode);
    Widget title = heading(words, page.cramped ? 20 : 26, palette::outline)
                       .shrink_to(8)
                       .named("aim-title")
                       .max_height(page.cramped ? 48 : 64 * page.text_scale)
                       .grow();
    title.value = mode;
    Widget close = symbol_button("aim-close", Symbol::back, page.tr("bloom_aim.close"),
                                 [&exercise] { exercise.close(); })
                       .size(theme::touch_target, theme::touch_target)
                       .on(slab(white, 24, 4))
                       .sounding("shell/cancel");
    Widget bar = row(std::move(close), std::move(title)).gap(6).padding(list_margin, 0);
    bar.layout.padding.right = under_menu ? menu_corner - 8 : list_margin;
    const float beside_menu = page.cramped && page.text_scale == 1 ? 52 : 60;
    return std::move(bar).min_height(under_menu ? beside_menu : 0);
}

Widget points(const Page& page) {
    const auto point = [&page](const char* id, const char* key, const std::string& caption,
                               Color ink) {
        Widget chip = text(page.tr(key, {{"point", caption}}), page.text_size() - 1, ink).bold();
        chip.value = caption;
        return std::move(chip).named(id).padding(8, 3).on({white, ink, 2, 12}).grow();
    };
    return row(point("aim-tower", "bloom_aim.tower", tower_caption(page.exercise, page.tr),
                     palette::outline),
               point("aim-target", "bloom_aim.target", target_caption(page.exercise, page.tr),
                     palette::drop_red))
        .wrap()
        .gap(6);
}

/// Said before the first try, while it can still stop a guess.
Widget stake(const Page& page) {
    return row(image("bloom/icons/bonus", {26, 26}), page.sentence(page.tr("bloom_aim.stake"))
                                                         .font_size(page.text_size() - 3)
                                                         .bold()
                                                         .named("aim-stake")
                                                         .grow())
        .gap(6)
        .padding(8, 2)
        .on({mix(white, palette::gold, 0.3F), {}, 0, 12});
}

Form form_of(const Page& page) {
    switch (page.exercise.task().mode) {
    case AimMode::given:
        return given_form(page);
    case AimMode::cards:
        return cards_form(page);
    case AimMode::adjust:
        return adjust_form(page);
    default:
        return typed_form(page);
    }
}

/// Each try and step has a list of its own, which starts at the top.
Widget list(const Page& page, Widget content) {
    const Exercise& exercise = page.exercise;
    const std::string id = "aim-list-" + std::to_string(exercise.seen().serial) + "-" +
                           std::to_string(exercise.seen().tries) + "-" +
                           std::to_string(static_cast<int>(exercise.step()));
    return std::move(content).gap(page.gap()).padding(list_margin, 3).scroll(id);
}

Widget fixed(Widget content) {
    return column(std::move(content)).padding(list_margin, 0);
}

/// With room, the entry stays put under what is asked. Without, they scroll together.
void add_form(const Page& page, Widget& panel) {
    const Exercise& exercise = page.exercise;
    Form form = form_of(page);
    const bool advised = exercise.miss() != nullptr || exercise.help() != Help::none;
    Widget content = column();
    const auto add_help = [&] {
        if (advised) {
            content.add(advice_notes(page));
        }
    };
    // Cards can't be chosen without their question; elsewhere it has been read by now.
    const bool help_first = !page.cramped && exercise.task().mode != AimMode::cards &&
                            exercise.task().mode != AimMode::solve;
    if (help_first) {
        add_help();
    }
    if (form.question.text || !form.question.children.empty()) {
        content.add(std::move(form.question));
    }
    if (page.cramped) {
        content.add(std::exchange(form.entry, {}));
    }
    if (exercise.task().mode != AimMode::solve) {
        content.add(points(page));
    }
    if (!help_first) {
        add_help();
    }
    if (page.cramped && exercise.is_typed()) {
        content.add(typed_request(page));
    }
    if (exercise.bonus_at_stake() && (!page.cramped || exercise.task().mode == AimMode::cards)) {
        content.add(stake(page));
    }
    panel.add(list(page, std::move(content)).grow());
    if (!page.cramped) {
        panel.add(fixed(std::move(form.entry)));
    }
    if (!form.commits) {
        panel.add(fixed(commit_button(page)));
    }
    if (exercise.pending()) {
        panel.add(Widget()
                      .named("aim-pending")
                      .described(Role::status, page.tr("bloom_aim.pending"))
                      .at({0, 0, 1, 1}));
    }
}

void add_review(const Page& page, Widget& panel) {
    Exercise& exercise = page.exercise;
    const bool solved = exercise.step() == Exercise::Step::solved;
    const Tone tone{palette::gold, palette::outline};
    Widget onward = solved ? page.button(
                                 "aim-done", page.tr("bloom_aim.done"),
                                 [&exercise] { exercise.close(); }, tone, Symbol::play)
                           : page.button(
                                 "aim-again", page.tr("bloom_aim.again"),
                                 [&exercise] { exercise.try_again(); }, tone, Symbol::again);
    panel.add(list(page, solved ? success_review(page) : miss_review(page)).grow());
    panel.add(fixed(std::move(onward).enabled(exercise.can_go_on()).autofocus()));
}

} // namespace

struct AimPanel::State {
    Stage& stage;
    const Scene& scene;
    std::optional<Exercise> exercise;

    void follow_scene() {
        const std::optional<TaskSeen>& task = scene.run.task;
        if (!task) {
            exercise.reset();
        } else if (!exercise || exercise->seen().serial != task->serial) {
            exercise.emplace(stage, scene);
        }
    }
};

AimPanel::AimPanel(Stage& stage, const Scene& scene)
    : state_(std::make_unique<State>(State{stage, scene, std::nullopt})) {
    state_->follow_scene();
}

AimPanel::~AimPanel() = default;

bool AimPanel::open() const {
    return state_->scene.run.task.has_value();
}

Rect AimPanel::board_room() const {
    return split(state_->stage.screen(), state_->stage.text_scale()).board;
}

void AimPanel::update(float elapsed, const BoardFrame& frame) {
    state_->follow_scene();
    if (state_->exercise) {
        state_->exercise->update(elapsed, state_->scene, frame);
    }
}

Widget AimPanel::widgets() {
    if (!open() || !state_->exercise) {
        return {};
    }
    const Stage& stage = state_->stage;
    Exercise& exercise = *state_->exercise;
    const Split parts = split(stage.screen(), stage.text_scale());
    const bool cramped = parts.panel.height < roomy_height * (1 + (stage.text_scale() - 1) * 0.5F);
    const float padding = cramped ? 4 : 12;
    const Rect place = parts.panel;
    const Page page{
        exercise,
        stage.translator(),
        place.width - 2 * (padding + list_margin),
        stage.text_scale(),
        cramped,
        std::clamp(place.height / entry_height, 1.0F, std::max(1.0F, stage.text_scale()))};

    Widget panel = column(header(page, parts.beside));
    if (exercise.step() == Exercise::Step::answering || exercise.task().mode == AimMode::given) {
        add_form(page, panel);
    } else {
        add_review(page, panel);
    }
    const float away = 60 * (1 - ease::out(exercise.age() / entrance_seconds));
    panel.layout.padding = {padding, 7, padding, padding + 4};
    return stack(std::move(panel)
                     .gap(cramped ? 3 : 8)
                     .on({palette::paper, palette::outline, 3, cramped ? 16.0F : 24.0F, 0, true})
                     .named("aim-panel")
                     .described(Role::group, page.tr("bloom_aim.panel"))
                     .posed({.move = parts.beside ? Vec2{away, 0} : Vec2{0, away}})
                     .at(place));
}

void AimPanel::draw_figure(Canvas& canvas, const BoardFrame& frame) const {
    if (open() && state_->exercise) {
        draw_dummy(canvas, frame, *state_->exercise, state_->stage.reduced_motion());
    }
}

void AimPanel::draw_on_board(Canvas& canvas, const BoardFrame& frame) const {
    if (open() && state_->exercise) {
        Sketch sketch(canvas, frame, board_room(), state_->stage.text_scale());
        draw_graph(sketch, *state_->exercise, state_->stage);
        draw_practice_shot(canvas, frame, *state_->exercise);
    }
}

} // namespace chalkade::bloom
