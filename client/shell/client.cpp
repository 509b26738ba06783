#include "client/shell/client.hpp"

#include "client/shell/placed_toast.hpp"
#include "client/shell/question/picture_dialog.hpp"
#include "client/shell/replay/replay_screen.hpp"
#include "client/shell/screens.hpp"
#include "client/shell/settings/settings_dialog.hpp"

#include <utility>

namespace chalkade {
namespace {

constexpr float longest_frame = 0.25F;
constexpr float reveal_seconds = 0.45F;

std::string catalogue_path(std::string_view language) {
    return "translations/" + std::string(language) + ".mo";
}

std::vector<std::string> catalogue_paths() {
    std::vector<std::string> paths;
    for (const Language& language : languages) {
        paths.push_back(catalogue_path(language.code));
    }
    return paths;
}

/// A FlatBuffers file has its identifier after the four bytes of its root's offset.
bool is_replay(ByteView file) {
    return file.size() >= 8 && as_text(file.subspan(4, 4)) == "CKRP";
}

} // namespace

Client::Client(Platform& platform, std::vector<ViewEntry> views, Launch launch)
    : shell_(platform, std::move(views)), canvas_(platform.gpu(), shell_.art, shell_.fonts),
      launch_(std::move(launch)), translations_(shell_.downloads, catalogue_paths()) {
    shell_.store.sync(shell_.preferences);
    apply_preferences();
    shell_.language = languages.front().code;
    for (const std::string& code :
         {platform.language(), shell_.preferences.language, launch_.language}) {
        shell_.language = is_language(code) ? code : shell_.language;
    }
    shell_.own_language = shell_.language;
    shell_.sounds.load("shell");
}

void Client::apply_preferences() {
    const Preferences& wanted = shell_.preferences;
    const auto volume = [this](int percent) {
        return shell_.class_settings.muted ? 0 : static_cast<float>(percent) / 100;
    };
    shell_.sounds.mixer().set_music_volume(volume(wanted.music_percent));
    shell_.sounds.mixer().set_effects_volume(volume(wanted.effects_percent));
    if (!shell_.store.in_sync(wanted)) {
        shell_.store.sync(shell_.preferences);
    }
}

Result<void> Client::take_translations() {
    if (translations_.failure()) {
        return *translations_.failure();
    }
    for (const Language& language : languages) {
        const std::string code(language.code);
        Result<Translator> parsed =
            Translator::parse(code, translations_.file(catalogue_path(code)));
        if (!parsed) {
            return parsed.error();
        }
        shell_.translators.emplace(code, *std::move(parsed));
    }
    return {};
}

bool Client::finish_loading() {
    const bool covers_ready = shell_.art.ready("covers");
    const bool art_ready = shell_.art.ready("shell") && covers_ready;
    if (!failure_) {
        failure_ = shell_.fonts.take_failure();
    }
    if (!failure_ && art_ready && shell_.fonts.ready() && translations_.done()) {
        if (const Result<void> taken = take_translations(); !taken) {
            failure_ = taken.error();
        } else {
            open_first_screen();
        }
    }
    if (failure_) {
        shell_.platform.quit();
    }
    shell_.platform.show_loading(screen_ ? 1 : std::min(shell_.downloads.progress(), 0.99F));
    return screen_ != nullptr;
}

void Client::open_first_screen() {
    if (is_replay(launch_.preview)) {
        screen_ = replay_screen(shell_, std::exchange(launch_.preview, {}));
    } else if (!launch_.preview.empty()) {
        screen_ = preview_screen(shell_, launch_.preview);
    } else if (!launch_.solo_game.empty()) {
        screen_ = solo_screen(shell_, launch_.solo_game, launch_.level);
    } else if (!launch_.server.empty() || !launch_.code.empty() || !launch_.name.empty()) {
        screen_ = join_screen(shell_,
                              {.server = launch_.server,
                               .code = launch_.code,
                               .name = launch_.name,
                               .pass = launch_.pass},
                              launch_.returning);
    } else {
        screen_ = title_screen(shell_);
    }
    report_unreadable_settings();
    shell_.reveal();
}

void Client::report_unreadable_settings() {
    const std::optional<Error>& problem = shell_.store.problem();
    if (!problem) {
        return;
    }
    const bool newer = problem->code == "settings_too_new";
    const char* in_file = newer ? "shell.settings.too_new" : "shell.settings.unreadable";
    const char* in_browser =
        newer ? "shell.settings.too_new_in_browser" : "shell.settings.unreadable_in_browser";
    shell_.toast(
        shell_.tr(shell_.in_browser() ? in_browser : in_file,
                  {{"file", shell_.platform.storage().place_of(PreferenceStore::record)}}));
}

void Client::frame(const FrameInput& input) {
    const float elapsed = static_cast<float>(input.now - last_frame_.value_or(input.now)) / 1000;
    last_frame_ = input.now;
    shell_.now = input.now;
    shell_.gamepad = pad_.left_for_game(input.gamepad);
    canvas_.begin(input.viewport);
    shell_.screen = canvas_.bounds();
    shell_.downloads.update(input.now);
    if (shell_.downloads.lacks_files()) {
        shell_.ask_for_update();
    }
    if (screen_ || finish_loading()) {
        update(std::min(elapsed, longest_frame));
        show_widgets();
        for (const InputEvent& event : input.events) {
            handle(event);
        }
        if (const auto event = pad_.steer(input.gamepad, input.now, shell_.tree)) {
            carry_out(shell_.tree.handle(*event));
        }
        shell_.tree.animate(std::min(elapsed, longest_frame));
        draw();
        apply_preferences();
        screen_->save();
        tell_platform();
    }
    canvas_.end();
}

void Client::update(float elapsed) {
    shell_.scenery_seconds += shell_.preferences.reduced_motion ? 0 : elapsed;
    shell_.since_reveal += elapsed;
    shell_.notice.seconds_left -= elapsed;
    shell_.particles.update(elapsed);
    screen_->update(elapsed);
    shell_.untaken_events.clear();
    report_failures();
}

void Client::report_failures() {
    for (const std::optional<Error>& failure :
         {shell_.art.take_failure(), shell_.fonts.take_failure(), shell_.sounds.take_failure()}) {
        if (failure) {
            shell_.toast(shell_.tr("shell.files.missing", {{"reason", failure->message}}));
        }
    }
    const std::optional<Error> failure = shell_.platform.storage().take_failure();
    if (failure && !std::exchange(told_of_save_failure_, true)) {
        shell_.toast(shell_.tr(shell_.in_browser() ? "shell.files.not_saved_in_browser"
                                                   : "shell.files.not_saved",
                               {{"reason", failure->message}}));
    }
}

void Client::show_widgets() {
    while (shell_.next) {
        screen_ = std::move(shell_.next);
        shell_.enlarged.clear();
        screen_->update(0);
    }
    shell_.follow(screen_->class_settings());
    ui::Widget root = ui::stack(screen_->widgets());
    if (!shell_.enlarged.empty()) {
        root.add(picture_dialog(shell_));
    }
    if (shell_.settings_open) {
        root.add(shell_.keys_open ? keys_dialog(shell_) : settings_dialog(shell_));
    }
    if (shell_.notice.seconds_left > 0) {
        root.add(placed_toast(shell_));
    }
    shell_.tree.show(std::move(root), shell_.screen,
                     {shell_.text_scale(), shell_.preferences.reduced_motion});
}

void Client::handle(InputEvent event) {
    const float units_per_css_pixel = 1 / canvas_.css_pixels_per_unit();
    if (auto* pointer = std::get_if<PointerEvent>(&event)) {
        pointer->position = pointer->position * units_per_css_pixel;
        if (pointer->kind == PointerEvent::Kind::down) {
            shell_.by_touch = pointer->finger != 0;
        }
        if (double_taps_.is_stray(*pointer, shell_.tree, shell_.now)) {
            return;
        }
    } else if (auto* wheel = std::get_if<WheelEvent>(&event)) {
        wheel->position = wheel->position * units_per_css_pixel;
    } else if (auto* key = std::get_if<KeyEvent>(&event)) {
        // A tablet's own keyboard sends keys too, but only into a text field.
        shell_.by_touch = shell_.by_touch && shell_.tree.text_entry(1).has_value();
        key->key = meaning_of(*key);
    }
    const ui::Reaction reaction = shell_.tree.handle(event);
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        // An arrow that has moved a card's focus is still down when the card closes.
        const bool arrow = key->key >= Key::right && key->key <= Key::up;
        shell_.held_keys[static_cast<std::size_t>(key->key)] =
            key->down && (arrow || !reaction.taken);
    }
    if (!reaction.taken) {
        shell_.untaken_events.push_back(event);
    }
    carry_out(reaction);
}

void Client::carry_out(const ui::Reaction& reaction) {
    if (reaction.action) {
        reaction.action();
        shell_.play(reaction.sound);
        show_widgets();
    }
}

Key Client::meaning_of(const KeyEvent& event) {
    const bool types = shell_.tree.text_entry(1) && !is_function_key(event.key);
    const bool as_it_is = types || shell_.key_choice.action != nullptr;
    if (event.down && !event.repeat) {
        meanings_.erase(event.key);
    }
    const Key meaning = as_it_is ? event.key : shell_.keys.meaning_of(event.key, screen_->game());
    return meanings_.try_emplace(event.key, meaning).first->second;
}

void Client::draw() {
    screen_->draw(canvas_);
    shell_.tree.draw(canvas_);
    shell_.particles.draw(canvas_);
    draw_reveal();
}

void Client::draw_reveal() {
    const float time = shell_.since_reveal / reveal_seconds;
    if (time >= 1) {
        return;
    }
    if (shell_.preferences.reduced_motion) {
        canvas_.fill(shell_.screen, ui::theme::ink.faded(1 - ease::out(time)));
        return;
    }
    const float reach = shell_.screen.size().length() / 2 + 2;
    const float opening = reach * ease::in_out(time);
    canvas_.ring(shell_.screen.center(), reach, reach - opening + 1, ui::theme::ink);
    canvas_.ring(shell_.screen.center(), opening + 8, 12, ui::theme::sun);
}

void Client::tell_platform() {
    const float scale = canvas_.css_pixels_per_unit();
    if (Whereabouts whereabouts = screen_->whereabouts(); whereabouts != whereabouts_) {
        shell_.platform.keep_whereabouts(whereabouts);
        whereabouts_ = std::move(whereabouts);
    }
    shell_.platform.edit_text(shell_.tree.text_entry(scale));
    if (shell_.platform.wants_mirror()) {
        AccessibleNode described = shell_.tree.describe(scale);
        described.language = shell_.language;
        if (described != mirrored_) {
            mirrored_ = std::move(described);
            shell_.platform.mirror(mirrored_);
        }
    }
}

} // namespace chalkade
