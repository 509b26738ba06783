#include "server/projector/view.hpp"

#include "common/core/hash.hpp"
#include "common/quiz/rules.hpp"
#include "common/sim/catalogue.hpp"
#include "server/projector/screens.hpp"
#include "server/store/given_answers.hpp"

#include <nlohmann/json.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace chalkade::projector {
namespace {

std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string tag_of(const Hasher& hash) {
    return '"' + to_hex(hash.value()) + '"';
}

Json game_json(const Catalogue& catalogue, const std::string& id) {
    const Result<Game> game = id == quiz::id ? quiz::game() : catalogue.find(id);
    const Label title = game ? game->info().title : Label{id, id};
    return {{"id", id}, {"title", label_json(title)}};
}

/// All but the screen.
Json frame_of(const Sources& sources, const std::vector<std::string>& addresses) {
    const RoomOverview& overview = sources.overview;
    const RoomRecord& room = overview.room;
    const std::string& class_language = overview.absent.language;
    Json frame = {{"state", state_name(room.state)},
                  {"step", overview.step},
                  {"game", game_json(sources.catalogue, room.game)},
                  {"language", class_language.empty() ? overview.bank_language : class_language},
                  {"locked", overview.options.locked},
                  {"joining", nullptr}};
    if (!overview.options.locked && room.state != RoomState::ended &&
        room.kind != RoomKind::homework) {
        frame["joining"] = {{"code", room.code}, {"addresses", addresses}};
    }
    return frame;
}

/// Only these screens are made from stored answers.
bool is_talking(const RoomOverview& overview) {
    return overview.showing.view == Showing::View::missed ||
           overview.showing.view == Showing::View::lines;
}

Result<Json> screen_of(const Sources& sources) {
    const RoomOverview& overview = sources.overview;
    if (is_talking(overview)) {
        return overview.showing.view == Showing::View::missed ? missed_screen(sources)
                                                              : lines_screen(sources);
    }
    if (overview.room.state == RoomState::ended) {
        return ended_screen(overview);
    }
    if (overview.room.state == RoomState::lobby ||
        overview.showing.view == Showing::View::invitation) {
        return invitation_screen(overview);
    }
    if (overview.quiz) {
        return quiz_screen(sources, *overview.quiz);
    }
    return play_screen(overview);
}

/// Covers all that a talk's screen depends on, and nothing that tells an answer.
Result<std::string> talk_tag(const Sources& sources, const Json& frame) {
    const RoomOverview& overview = sources.overview;
    const Result<std::size_t> attempts = store::count_attempts(sources.database, overview.room.id);
    if (!attempts) {
        return attempts.error();
    }
    Hasher hash;
    hash.add(text_of(frame)).add(*attempts).add_all(overview.voided);
    hash.add(overview.showing.view).add(overview.showing.item).add(overview.showing.revealed);
    if (overview.quiz) {
        hash.add(overview.quiz->scene.number).add(overview.quiz->scene.phase);
    }
    return tag_of(hash);
}

} // namespace

Json label_json(const Label& label) {
    return {{"en", label.en}, {"et", label.et}};
}

Result<View> view_of(const Sources& sources, const std::vector<std::string>& addresses,
                     const std::string& known_tag) {
    Json frame = frame_of(sources, addresses);
    Result<std::string> tag =
        is_talking(sources.overview) ? talk_tag(sources, frame) : std::string();
    if (!tag) {
        return tag.error();
    }
    if (!tag->empty() && *tag == known_tag) {
        return View{*tag, ""};
    }
    Result<Json> screen = screen_of(sources);
    if (!screen) {
        return screen.error();
    }
    frame["screen"] = std::move(*screen);
    View view{*tag, text_of(frame)};
    if (view.tag.empty()) {
        view.tag = tag_of(Hasher().add(view.json));
    }
    if (view.tag == known_tag) {
        view.json.clear();
    }
    return view;
}

} // namespace chalkade::projector
