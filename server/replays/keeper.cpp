#include "server/replays/keeper.hpp"

#include "common/quiz/rules.hpp"
#include "server/replays/kept_form.hpp"
#include "server/replays/replays.hpp"
#include "server/replays/stretches.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>

namespace chalkade::replays {
namespace {

/// As against a failure that would only come again.
bool passing(const Error& error) {
    return error.code == "storage_failed" || error.code == "out_of_memory" ||
           error.code == stopped().code;
}

} // namespace

store::OfOtherRules other_rules_than(const Catalogue& catalogue) {
    return [games = quiz::with_quiz(catalogue)](const std::string& id, ByteView checkpoint) {
        const Result<Game> game = games.find(id);
        return game && of_other_rules(*game, checkpoint);
    };
}

Keeper::Keeper(store::Database& database, store::Banks& banks, const Catalogue& catalogue,
               std::size_t most_bytes)
    : played_(database, banks), kept_(database), catalogue_(quiz::with_quiz(catalogue)),
      most_bytes_(most_bytes) {}

Result<void> Keeper::note_seams() {
    return kept_.note_seams(other_rules_than(catalogue_));
}

Result<bool> Keeper::work(Millis now, const std::stop_token& stop) {
    const Result<void> tidied = tidy(stop);
    const Result<std::vector<store::UnsettledRoom>> rooms =
        tidied ? kept_.unsettled_rooms() : tidied.error();
    if (!rooms) {
        return rooms.error();
    }
    watch(*rooms, now);
    for (const store::UnsettledRoom& room : *rooms) {
        Result<bool> worked = stop.stop_requested() ? stopped() : see_to(room, now, stop);
        if (!worked || *worked) {
            return worked;
        }
    }
    return false;
}

void Keeper::watch(const std::vector<store::UnsettledRoom>& rooms, Millis now) {
    std::map<std::string, WatchedRoom> before = std::exchange(watched_, {});
    for (const store::UnsettledRoom& room : rooms) {
        watched_.insert(before.extract(room.id));
        WatchedRoom& watched = watched_[room.id];
        if (std::exchange(watched.stamp, room.stamp) != room.stamp) {
            watched.changed_at = now;
            watched.unsure = true;
        }
    }
}

Result<bool> Keeper::see_to(const store::UnsettledRoom& room, Millis now,
                            const std::stop_token& stop) {
    WatchedRoom& watched = watched_.at(room.id);
    // An answer that was being stored at the very end reaches the journal a moment after it.
    const bool settles = room.ended && now - watched.changed_at >= quiet_time;
    if (!watched.unsure && !settles) {
        return false;
    }
    const Result<std::vector<store::UnkeptPlace>> places = kept_.unkept_places(room.id);
    if (!places) {
        return places.error();
    }
    watched.unsure = !places->empty();
    if (places->empty()) {
        watched.waiting.clear();
        const Result<void> settled = settles ? kept_.settle(room.id) : Result<void>();
        return settled ? Result<bool>(false) : settled.error();
    }
    bool worked = false;
    for (const store::UnkeptPlace& place : *places) {
        Waiting& waiting = watched.waiting[{place.where.step, place.where.seat}];
        if (std::exchange(waiting.parts, place.parts) != place.parts) {
            waiting.since = now;
        }
        if (place.over || now - waiting.since >= quiet_time) {
            const Result<void> seen = see_to(place, room.code, stop);
            if (const Result<void> tidied = seen ? tidy(stop) : seen; !tidied) {
                return tidied.error();
            }
            worked = true;
        }
    }
    return worked;
}

Result<void> Keeper::see_to(const store::UnkeptPlace& place, const std::string& code,
                            const std::stop_token& stop) {
    if (stop.stop_requested()) {
        return stopped();
    }
    Result<void> made = Error{"gave_up", "The server went down each time that it was tried."};
    if (place.tries < most_tries) {
        made = kept_.set_tries(place.where, place.tries + 1);
        made = made ? make_copies(place, stop) : made;
    }
    if (!made && passing(made.error())) {
        static_cast<void>(kept_.set_tries(place.where, place.tries));
        return made;
    }
    // The pupil may have been erased meanwhile, and old matches of other rules are no news.
    if (!made && made.error().code != "no_such_step" && made.error().code != "other_rules") {
        spdlog::warn("A replay of step {} in room {} wasn't kept. {}", place.where.step + 1, code,
                     made.error().message);
    }
    return kept_.mark_seen(place);
}

Result<void> Keeper::make_copies(const store::UnkeptPlace& place, const std::stop_token& stop) {
    const Result<store::StoredPlay> play = played_.load(place.where);
    const Result<Game> game = play ? catalogue_.find(play->step.game) : play.error();
    if (!game) {
        return game.error();
    }
    // Each load of a room adds to all of its journals, which alone is no reason to run them.
    const std::uint32_t seen_parts = place.over && !place.seen_over ? 0 : place.seen_parts;
    Result<void> outcome;
    for (const Stretch& stretch : stretches_of(*play)) {
        if (kept_for_good(*game, *play, stretch) ||
            !played_between(*play, std::max(stretch.first_part, seen_parts), stretch.end_part)) {
            continue;
        }
        const Result<Recording> recording = record_stretch(*game, *play, stretch, stop);
        Result<Bytes> content = recording ? encode_kept(*recording, stop) : recording.error();
        untidy_ = untidy_ || content;
        outcome = content ? kept_.keep(place.where, {stretch.first_part, stretch.end_part,
                                                     rules_name(*game), *std::move(content)})
                          : content.error();
        if (!outcome && passing(outcome.error())) {
            break;
        }
    }
    return outcome;
}

Result<void> Keeper::tidy(const std::stop_token& stop) {
    if (!untidy_) {
        return {};
    }
    std::set<std::string> rules;
    for (const Game& game : catalogue_.games) {
        rules.insert(rules_name(game));
    }
    const Result<void> dropped = kept_.drop_oldest(rules, most_bytes_);
    Result<bool> more = dropped ? Result<bool>(true) : dropped.error();
    while (more && *more) {
        more = stop.stop_requested() ? stopped() : kept_.delete_a_dropped_piece();
    }
    untidy_ = !more;
    return more ? Result<void>() : more.error();
}

} // namespace chalkade::replays
