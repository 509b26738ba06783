// A room's stored form, and bringing it back from that.
#include "server/host/room.hpp"

#include "common/core/buffer.hpp"
#include "common/core/enums.hpp"
#include "common/sim/formats.hpp"
#include "schemas/room_generated.h"

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

constexpr StoredFormat room_format{"CKRM", 1, "room"};

/// Under this release's specs, so that a setting added since the room was opened has its default.
Result<MatchSetup> read_setup(ByteView bytes, const Game& game, const IndexedBank& bank) {
    const Result<MatchSetup> setup = decode_setup(bytes);
    if (!setup) {
        return setup.error();
    }
    const Result<Settings> settings =
        resolve_settings(game.info().settings, setup->settings, PlayMode::room);
    if (!settings) {
        return settings.error();
    }
    return MatchSetup{*settings, setup->seed, bank.outline(), setup->level_file};
}

Result<Step> read_step(const stored::RoomT& save, const RoomImage& image, const Game& game) {
    IndexedBank bank(image.bank);
    const Result<MatchSetup> setup = read_setup(save.setup, game, bank);
    if (!setup) {
        return setup.error();
    }
    Matches matches(game, *setup, save.first_match);
    if (const Result<void> restored = matches.restore(image); !restored) {
        return restored.error();
    }
    Step step{save.step,          std::nullopt, save.level_title, std::move(bank),
              std::move(matches), save.list,    save.topics};
    if (save.lesson_step >= 0) {
        step.lesson_step = static_cast<std::uint32_t>(save.lesson_step);
    }
    const auto beyond_bank = [&](std::uint32_t index) {
        return index >= step.bank.entries().size();
    };
    if (std::any_of(step.list.begin(), step.list.end(), beyond_bank) ||
        (step.together() && std::ssize(step.list) != number_of(step.settings(), "questions"))) {
        return room_format.damaged();
    }
    return step;
}

bool fits(const Seat& seat, const Step& step) {
    const bool answer_held = seat.held && seat.held->step == step.number;
    const bool try_held = seat.held_try && seat.held_try->step == step.number;
    return (seat.place ? step.matches.has(*seat.place) : !answer_held && !try_held) &&
           (!answer_held || seat.desk.asked) &&
           std::all_of(seat.list.begin(), seat.list.end(), [&](const Listed& listed) {
               return listed.index < step.bank.entries().size();
           });
}

} // namespace

Result<std::shared_ptr<Room>> Room::restore(const RoomContext& context, const RoomImage& image) {
    const Result<Game> game = context.catalogue->find(image.room.game);
    const auto save =
        game ? unpack_stored<stored::RoomT>(image.room.save, room_format) : game.error();
    Result<Step> step = save ? read_step(*save, image, *game) : save.error();
    if (!step) {
        return step.error();
    }
    auto room = std::make_shared<Room>(context, image.room, *std::move(step));
    room->record_.save.clear();
    room->ownership_ = image.ownership;
    room->clock_base_ = save->clock_ms;
    room->options_ = {save->muted, save->locked, save->approval,
                      enum_up_to(Naming::roster, save->naming)};
    room->showing_ = {enum_up_to(Showing::View::lines, save->view), save->item, save->revealed};
    room->voided_ = image.voided;
    room->roster_ = image.roster;
    if (const Result<void> seated = room->restore_seats(image); !seated) {
        return seated.error();
    }
    room->resume();
    return room;
}

Result<void> Room::restore_seats(const RoomImage& image) {
    for (const SeatRecord& record : image.seats) {
        Result<Seat> seat = from_record(record);
        if (!seat) {
            return seat.error();
        }
        if (seat->number != seats_.size() || !fits(*seat, step_)) {
            return room_format.damaged();
        }
        step_.share_numbers(*seat);
        note_progress(*seat);
        // The store has this much already.
        static_cast<void>(changed_progress(*seat));
        if (seat->place) {
            list_player(*seat);
        }
        seats_.push_back(std::move(*seat));
    }
    return {};
}

void Room::resume() {
    follow_roster();
    for (Seat& seat : seats_) {
        // It was loaded, so its attempt has been stored.
        release_held(seat);
    }
    Matches& matches = step_.matches;
    matches.advance_to(tick());
    regrouping_ = ticking() && in_action() && misses_players();
    for (Place place{matches.first()}; started() && place.match < matches.end(); ++place.match) {
        // By slot, since an erased pupil's has no seat.
        for (place.slot = 0; matches.has(place); ++place.slot) {
            static_cast<void>(matches.apply(place, {JournalEntry::Kind::disconnect}, tick()));
        }
        follow_match(place.match);
    }
    for (Seat& seat : seats_) {
        if (record_.kind == RoomKind::homework) {
            seat.left_at = seat.left_at.value_or(clock());
        }
        enter_match(seat);
    }
    play_ticks();
    read_awaited_progress();
    touch();
    settle();
}

Bytes Room::save() const {
    stored::RoomT save;
    save.setup = stored_setup_;
    save.level_title = step_.level_title;
    save.clock_ms = clock();
    save.step = step_.number;
    save.first_match = step_.matches.first();
    save.lesson_step = step_.lesson_step ? static_cast<std::int32_t>(*step_.lesson_step) : -1;
    save.list = step_.list;
    save.topics = step_.topics;
    save.muted = options_.muted;
    save.locked = options_.locked;
    save.approval = options_.approval;
    save.naming = number_in(options_.naming);
    save.view = number_in(showing_.view);
    save.item = showing_.item;
    save.revealed = showing_.revealed;
    return pack_stored(std::move(save), room_format);
}

} // namespace chalkade
