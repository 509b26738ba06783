#pragma once

#include "server/host/guest.hpp"
#include "server/host/host.hpp"
#include "server/host/profile.hpp"
#include "server/host/seat.hpp"
#include "server/host/step.hpp"
#include "server/host/tick_batch.hpp"
#include "server/host/write_beat.hpp"

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

namespace chalkade {

struct RoomContext {
    HostServices services;
    HostLimits limits;
    /// These three outlive the room. Every projection is made in the one draft, which so stays in
    /// the processor's cache.
    WriteBeat* write_beat = nullptr;
    Rows* draft = nullptr;
    const Catalogue* catalogue = nullptr;
    /// Asks for `Room::wake` at or soon after a time.
    std::function<void(Millis, const std::shared_ptr<Room>&)> wake_at;
    /// The store has accepted the room's new code.
    std::function<void(const std::shared_ptr<Room>&)> list_code;
};

/// A class: its seats, its game and its clock. It shares no state with other rooms. The members are
/// defined by topic, in the files that are named below.
class Room : public std::enable_shared_from_this<Room> {
public:
    using Stored = std::function<void(const Result<void>&)>;

    /// A new room. It exists once `store` has succeeded.
    static Result<std::shared_ptr<Room>> open(const RoomContext& context,
                                              const RoomRequest& request);
    static Result<std::shared_ptr<Room>> restore(const RoomContext& context,
                                                 const RoomImage& image);

    Room(RoomContext context, RoomRecord record, Step step);

    const RoomRecord& record() const { return record_; }
    RoomOverview overview() const;
    std::vector<Question> open_questions() const;
    /// Keeps the room in memory a while longer, and ends it if its deadline has passed.
    void touch();

    /// Pupils hear of the change at the `store` that follows either of these.
    Result<void> control(RoomAction action);
    Result<void> direct(const Direction& direction);
    /// Reads its class from the store. `done` runs even if the room has gone by then.
    void read_roster(Stored done);

    /// Writes everything now. After a failure the room goes on trying, but `done` hears of it.
    void store(Stored done);
    /// Closes every connection, and stores the room with checkpoints.
    void close(Stored done);
    /// Leaves memory with nothing more written.
    void abandon();
    /// For a room that was loaded only to see that it can be.
    void abandon_if_unwanted();
    /// The room has left for good: the host is to drop it.
    bool gone() const { return gone_; }

    bool gave_token(const std::string& token) { return seat_with_token(token) != nullptr; }
    void admit(const std::shared_ptr<Guest>& guest, const message::Hello& hello);
    void receive(Guest& guest, message::FromClient message);
    /// For a guest that has closed.
    void leave(const Guest& guest);

    void wake();

private:
    /// Who a guest with no token turns out to be.
    struct Arrival {
        std::string name;
        /// Empty unless they are on the roster.
        std::string pupil_id;
        /// Why the teacher must let them in, if so.
        std::optional<KnockOverview::Reason> doubt;
        /// That of the personal link that they came by, or empty.
        std::string pass_digest;
    };
    struct Knock {
        std::uint32_t id = 0;
        std::shared_ptr<Guest> guest;
        Arrival arrival;
    };

    // room.cpp
    Millis clock() const;
    UnixMillis date() const { return context_.services.clock.wall_time(); }
    Tick tick() const;
    bool started() const;
    /// Before a change to whether the clock runs.
    void settle_clock();
    void set_state(RoomState state);
    void end_if_overdue();
    /// 0 without a meter.
    TickMeter::Micros fine_time() const;
    RoomStatus status() const;
    void tell_status(Seat& seat, RoomStatus shared);
    void announce_status();
    /// Sends what is due, starts a write that is due, and asks for the next wake.
    void settle();
    Millis next_wake() const;
    bool anybody_connected() const;

    // room_holds.cpp
    bool ticking() const { return record_.state == RoomState::running && hold_ == Hold::none; }
    /// Whether its game moves by itself now, or can at any moment.
    bool in_action() const;
    /// Whether anybody who was playing when the room was last stored has yet to come back.
    bool misses_players() const;
    void write_off_absent_players();
    void stop_regrouping();
    void follow_hold();
    Hold hold_due();
    void set_hold(Hold hold);
    std::optional<Millis> hold_ends() const;
    std::uint8_t hold_seconds() const;

    // room_door.cpp
    Result<void> check_door(const Guest& guest) const;
    Result<void> spend_join(Allowance& joins) const;
    Result<void> enter(const std::shared_ptr<Guest>& guest, const Arrival& arrival);
    Entrance entrance(const std::string& language);
    Result<Arrival> identify(const Guest& guest, const message::Hello& hello);
    Result<Arrival> identify_on_roster(const std::string& name, const message::Hello& hello);
    Result<Arrival> identify_by_name(const std::string& name);
    void knock(const std::shared_ptr<Guest>& guest, Arrival arrival);
    void make_room_for(const Knock& newest);
    void answer_knocks(const std::function<bool(const Knock&)>& which, const Result<void>& answer);

    // room_seating.cpp
    Seat* seat_of(std::string_view pupil_id);
    Seat* seat_with_token(const std::string& token);
    /// `fold_for_comparison`, remembered: each hello is compared with every name in the room.
    const std::string& key_of(const std::string& name_in_room);
    Seat* seat_named(std::string_view name);
    Result<void> let_in(const std::shared_ptr<Guest>& guest, const Arrival& arrival);
    Seat& add_seat(const Arrival& arrival);
    void seat_guest(Seat& seat, const std::shared_ptr<Guest>& guest, std::string token,
                    bool new_token = false);
    void note_arrival(Seat& seat);
    void welcome(Seat& seat);
    void claim(Seat& seat);
    void vacate(Seat& seat);
    void send_away(Seat& seat, Error reason);
    /// A link that dies silently is closed only much later, and a real-time game can't wait for
    /// that.
    void note_silences();
    void note_return(Seat& seat);
    void close_connections();

    // room_roster.cpp
    const Roster::Pupil* on_roster(std::string_view pupil_id) const;
    void follow_roster();
    void read_awaited_progress();
    void take_progress(Seat& seat, const std::vector<ProgressRecord>& parts);
    std::vector<ProgressRecord> changed_progress(Seat& seat);
    Result<void> follow(const direction::Reassign& reassign);

    // room_steps.cpp
    Result<void> follow(const StepRequest& request);
    void record_step();
    void leave_step(Seat& seat);
    void record_outcome(Seat& seat, Outcome outcome);
    void record_unfinished_run(Seat& seat);
    void enter_match(Seat& seat);
    void list_player(const Seat& seat);
    void note_progress(Seat& seat);
    Verdict cue(std::string_view word);
    void cue_clock(const Seat& seat);
    quiz::Scene front_scene() const;
    Result<void> follow(const direction::Cue& wanted);

    // room_directions.cpp
    Result<void> follow(const direction::SetOptions& options);
    Result<void> follow(const direction::NewCode& new_code);
    Result<void> follow(const direction::Approve& approve);
    Result<void> follow(const direction::Rename& rename);
    Result<void> follow(const direction::Remove& remove);
    Result<void> follow(const direction::Void& voiding);
    Result<void> follow(const Showing& showing);

    // room_overview.cpp
    PupilOverview overview_of(const Seat& seat) const;
    PupilStatus status_of(const Seat& seat, const PupilOverview& figures) const;
    QuizOverview quiz_overview() const;

    // room_play.cpp
    /// False when the message was too much, and the guest has been refused.
    bool afford(Seat& seat, const message::FromClient& message);
    void take_orders(Seat& seat);
    void obey(Seat& seat, const message::Command& command);
    void obey(Seat& seat, const message::Answer& answer);
    void hold_input(Seat& seat, message::Input input);
    void store_attempt(Seat& seat, std::uint32_t command, Attempt attempt);
    void checkpoint_homework();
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
    void tell_card(Seat& seat);

    // room_ticks.cpp
    void play_ticks();
    /// With their snapshots, and timed.
    void play_due_ticks();
    void await_ticks();
    void send_updates();
    void send_update(Seat& seat);

    // room_save.cpp
    Bytes save() const;
    Result<void> restore_seats(const RoomImage& image);
    void resume();

    // room_storage.cpp
    void changed(Seat& seat);
    /// Returns the number of the write that will hold the room as it is now.
    std::uint64_t write_within(Millis delay);
    /// For a change that nobody waits for.
    void write_at_leisure();
    void write_if_due();
    void send_write();
    void gather_write();
    void written(const Result<void>& result);
    void note_success();
    void note_failure(const Error& error);
    void note_storage_problem(const std::string& problem);
    /// When a write that is still in flight counts as failing.
    std::optional<Millis> write_overdue_at() const;
    void store_for_unloading();
    /// For a room that is gone: the host drops it next, and the store's reply would find nobody.
    void fail_store_waiters();

    RoomContext context_;
    RoomRecord record_;
    Step step_;
    /// `Step::stored_setup`, which every write holds.
    Bytes stored_setup_ = step_.stored_setup();
    RoomOptions options_;
    Showing showing_;
    std::set<std::uint64_t> voided_;
    Roster roster_;
    std::deque<Seat> seats_;
    /// The seats of each of the step's matches, by its number.
    std::map<std::uint32_t, std::vector<std::uint32_t>> players_;
    /// A solo player's, for the first seat.
    Profile profile_;

    std::vector<Knock> knocks_;
    std::uint32_t last_knock_ = 0;
    /// By pupil.
    std::map<std::string, std::uint32_t> wrong_pictures_;
    std::unordered_map<std::string, std::string> name_keys_;

    /// The room's clock is `clock_base_`, plus the time since `running_since_` while it ticks.
    Millis clock_base_ = 0;
    Millis running_since_ = 0;
    Millis wanted_at_ = 0;
    std::optional<Millis> alarm_;
    std::optional<Millis> status_due_;
    std::optional<Millis> ticks_due_;
    /// Spent since the last snapshots on the ticks that inputs brought about.
    TickMeter::Micros ticked_early_ = 0;
    TickBatch batch_;
    Hold hold_ = Hold::none;
    /// It came back in mid-action, and its players have not all followed.
    bool regrouping_ = false;
    /// These two are by the host's clock.
    std::optional<Millis> regrouping_ends_;
    Millis countdown_ends_ = 0;
    /// The seats whose feeds may have something to send.
    std::vector<std::uint32_t> to_update_;

    std::uint64_t ownership_ = RoomWrite::new_room;
    /// What has happened since the last write was gathered.
    RoomWrite unwritten_;
    /// Gathered, and not yet known to be stored. There is one at a time.
    std::shared_ptr<const RoomWrite> write_;
    bool write_in_flight_ = false;
    Millis write_sent_at_ = 0;
    std::uint64_t writes_gathered_ = 0;
    std::optional<Millis> write_due_;
    /// The write has come due, and waits for the host's beat.
    std::optional<Millis> beat_due_;
    Millis retry_at_ = 0;
    std::vector<std::pair<std::uint64_t, Stored>> store_waiters_;
    std::string storage_problem_;
    /// The code that the store is known to hold.
    std::string stored_code_;
    /// The next write is to hold a checkpoint of every match that has changed.
    bool checkpoints_wanted_ = false;
    bool closing_ = false;
    bool gone_ = false;
};

/// Unguessable: 128 bits as 32 hexadecimal digits.
std::string random_name(Secrets& secrets);
std::string draw_code(Secrets& secrets);

/// The refusals that more than one part of the host gives.
Error wrong_code();
Error room_ended();
Error removed();
Error bad_link();
Error seat_taken_over();
Error no_such_pupil();

} // namespace chalkade
