#include "server/threads/room_thread.hpp"

#include <fmt/core.h>

#include <utility>

namespace chalkade::threads {
namespace {

/// Fewer messages a second than this, as from a class or two, are each read at once.
constexpr std::uint64_t least_messages_for_beat = 200;
/// With this many, a beat's own work adds so much to an answer's wait that the beat is shortened.
constexpr std::uint64_t crowd_of_messages = 1'500;
/// A game that has ticked this lately can do so again at any key.
constexpr Millis action_lasts = 30'000;

} // namespace

template <typename Work>
void RoomThread::as_rooms_own(const Work& work) {
    const Micros began = now();
    work();
    figures_.rooms_own += now() - began;
    figures_.rooms = host_.rooms();
}

RoomThread::RoomThread(std::size_t number, net::EventLoop& loop, const Commons& commons)
    : number_(number), loop_(loop), beats_(commons.limits.beats), whereabouts_(commons.whereabouts),
      stored_(commons.database, commons.banks,
              [&loop](net::Task task) { loop.post(std::move(task)); },
              {[number, whereabouts = whereabouts_](const RoomKey& key, const std::string& id) {
                   if (key.by == RoomKey::By::code) {
                       whereabouts->note_code(key.value, id);
                   }
                   return whereabouts->of_id(id) == number;
               },
               commons.of_other_rules, number}),
      host_({loop, commons.secrets, *this, this, commons.guessers}, commons.catalogue,
            commons.limits) {
    loop_.on_wake([this] { as_rooms_own([this] { host_.wake(); }); });
}

RoomThread::~RoomThread() {
    stop();
}

void RoomThread::start() {
    thread_ = std::thread([this] {
        figures_.busy.follow_this_thread(fmt::format("rooms {}", number_).c_str());
        loop_.run();
    });
}

void RoomThread::stop() {
    if (thread_.joinable()) {
        loop_.stop();
        thread_.join();
    }
}

void RoomThread::choose_pace() {
    const std::uint64_t heard = loop_.traffic().messages_received;
    const std::uint64_t per_second = heard - std::exchange(messages_heard_, heard);
    const bool in_action = ticked_at_ != 0 && loop_.now() - ticked_at_ < action_lasts;
    const Millis write_beat = beats_.writes / (per_second >= crowd_of_messages ? 3 : 1);
    if (std::exchange(write_beat_, write_beat) != write_beat) {
        loop_.post([this, write_beat] { host_.set_write_beat(write_beat); });
    }
    const Millis beat = in_action ? beats_.between_batches : write_beat;
    listening_beat_ = per_second >= least_messages_for_beat ? beat : 0;
    loop_.listen_on_beat(listening_beat_);
}

void RoomThread::note_ticks(Micros late, Micros took) {
    figures_.tick_lateness.note(late);
    figures_.tick_times.note(took);
    ticked_at_ = loop_.now();
    if (listening_beat_ > beats_.between_batches) {
        listening_beat_ = beats_.between_batches;
        loop_.listen_on_beat(beats_.between_batches);
    }
}

void RoomThread::commit(std::shared_ptr<const RoomWrite> write, Committed done) {
    const RoomRecord& room = write->room;
    // The code of a room that has ended may be another's by now.
    std::string code = room.state == RoomState::ended ? "" : room.code;
    auto note = [this, code = std::move(code), id = room.id,
                 done = std::move(done)](const Result<void>& result) {
        if (result && !code.empty()) {
            whereabouts_->note_code(code, id);
        }
        as_rooms_own([&] { done(result); });
    };
    stored_.commit(std::move(write), std::move(note));
}

void RoomThread::load(RoomKey key, Loaded done) {
    stored_.load(std::move(key),
                 [this, done = std::move(done)](Result<std::optional<RoomImage>> image) {
                     done(std::move(image));
                     figures_.rooms = host_.rooms();
                 });
}

void RoomThread::set_aside(std::string room_id, std::string reason) {
    stored_.set_aside(std::move(room_id), std::move(reason));
}

void RoomThread::load_roster(std::string class_id, std::string room_id, RosterLoaded done) {
    stored_.load_roster(std::move(class_id), std::move(room_id), std::move(done));
}

void RoomThread::load_progress(std::string pupil_id, ProgressLoaded done) {
    stored_.load_progress(std::move(pupil_id), std::move(done));
}

} // namespace chalkade::threads
