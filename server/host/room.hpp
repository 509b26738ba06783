#pragma once

#include "server/host/guest.hpp"
#include "server/host/host.hpp"
#include "server/host/matches.hpp"
#include "server/host/profile.hpp"
#include "server/host/seat.hpp"

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace chalkade {

struct RoomContext {
    HostServices services;
    HostLimits limits;
    /// Asks for `Room::wake` at or soon after a time.
    std::function<void(Millis, const std::shared_ptr<Room>&)> wake_at;
};

/// A class: its seats, its matches and its clock. It shares nothing with other rooms. The members
/// are defined by topic in room.cpp, room_seating.cpp, room_play.cpp and room_storage.cpp.
class Room : public std::enable_shared_from_this<Room> {
public:
    using Stored = std::function<void(const Result<void>&)>;

    /// A new room. It exists once `store` has succeeded.
    static Result<std::shared_ptr<Room>> open(const RoomContext& context,
                                              const RoomRequest& request, const Game& game,
                                              std::string code);
    static Result<std::shared_ptr<Room>> restore(const RoomContext& context, const RoomImage& image,
                                                 const Game& game);

    Room(RoomContext context, RoomRecord record, IndexedBank bank, Matches matches);

    const RoomRecord& record() const { return record_; }
    RoomOverview overview() const;
    /// Keeps the room in memory a while longer.
    void touch();

    /// Pupils hear of the change at the `store` that follows it.
    Result<void> control(RoomAction action);
    /// Writes everything now. After a failure the room goes on trying, but `done` hears of it.
    void store(Stored done);
    /// Closes every connection, and stores the room with checkpoints.
    void close(Stored done);
    /// The room has left for good: the host is to drop it.
    bool gone() const { return gone_; }

    void admit(const std::shared_ptr<Guest>& guest, const message::Hello& hello);
    void receive(Guest& guest, message::FromClient message);
    /// For a guest that has closed.
    void leave(const Guest& guest);

    void wake();

private:
    Millis clock() const;
    UnixMillis date() const { return context_.services.clock.wall_time(); }
    Tick tick() const;
    RoomStatus status() const;
    void set_state(RoomState state);
    void announce_status();
    /// Sends what is due, starts a write that is due, and asks for the next wake.
    void settle();
    Millis next_wake() const;
    bool anybody_connected() const;

    Result<Seat*> find_seat(const message::Hello& hello, std::string& token);
    Seat& add_seat(std::string name);
    void seat_guest(Seat& seat, const std::shared_ptr<Guest>& guest, std::string token);
    void welcome(Seat& seat);
    void enter_match(Seat& seat);
    void list_player(const Seat& seat);
    void claim(Seat& seat);
    /// A link that dies silently is closed only much later, and a real-time game can't wait for
    /// that.
    void note_silences();
    void note_return(Seat& seat);

    void take_orders(Seat& seat);
    void obey(Seat& seat, const message::Command& command);
    void obey(Seat& seat, const message::Answer& answer);
    void hold_input(Seat& seat, message::Input input);
    void store_attempt(Seat& seat, std::uint32_t command, Attempt attempt);
    /// Once its attempt has been stored, what the seat holds enters the match.
    void release_held(Seat& seat);
    void release_answer(Seat& seat);
    void release_try(Seat& seat);
    Verdict apply_command(Seat& seat, Bytes payload);
    void give_receipt(Seat& seat, Receipt receipt);
    Verdict apply(Seat& seat, JournalEntry entry);
    /// After a change to a match: brings its seats' questions, results and feeds up to date.
    void follow_match(std::uint32_t match);
    void follow_match(Seat& seat);
    void play_ticks();
    void await_ticks();
    void send_update(Seat& seat);

    void changed(Seat& seat);
    /// Returns the number of the write that will hold the room as it is now.
    std::uint64_t write_within(Millis delay);
    void write_if_due();
    void gather_write();
    void written(const Result<void>& result);
    void note_success();
    void note_failure(const Error& error);
    void resume();
    void store_for_unloading();
    void abandon();
    void close_connections();

    RoomContext context_;
    RoomRecord record_;
    std::string level_title_;
    IndexedBank bank_;
    Matches matches_;
    std::deque<Seat> seats_;
    /// The seats of each match.
    std::vector<std::vector<std::uint32_t>> players_;
    /// A solo player's, for the first seat.
    Profile profile_;

    /// The room's clock is `clock_base_`, plus the time since `running_since_` while it runs.
    Millis clock_base_ = 0;
    Millis running_since_ = 0;
    Millis wanted_at_ = 0;
    std::optional<Millis> alarm_;
    std::optional<Millis> status_due_;
    std::optional<Millis> ticks_due_;
    /// The seats whose feeds may have something to send.
    std::vector<std::uint32_t> to_update_;

    std::uint64_t ownership_ = RoomWrite::new_room;
    std::vector<Attempt> new_attempts_;
    std::vector<OutcomeRecord> new_outcomes_;
    /// Gathered, and not yet known to be stored. There is one at a time.
    std::shared_ptr<const RoomWrite> write_;
    bool write_in_flight_ = false;
    std::uint64_t writes_gathered_ = 0;
    std::optional<Millis> write_due_;
    Millis retry_at_ = 0;
    std::vector<std::pair<std::uint64_t, Stored>> store_waiters_;
    std::string storage_problem_;
    /// The next write is to hold a checkpoint of every match that has changed.
    bool checkpoints_wanted_ = false;
    bool closing_ = false;
    bool gone_ = false;
};

/// Unguessable: 128 bits as 32 hexadecimal digits.
std::string random_name(Secrets& secrets);

} // namespace chalkade
