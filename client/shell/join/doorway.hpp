#pragma once

#include "client/link/entrance_query.hpp"
#include "client/shell/screens.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

/// A pupil's way into a room: what to ask them next, and what the room said to their last answer.
/// Once they have a seat, it sends the shell to the room's screen.
class Doorway {
public:
    enum class Page : std::uint8_t {
        /// The room hasn't yet said how to ask, or is looking at a personal link.
        knocking,
        /// Whichever of the server, the code and the name have to be typed.
        form,
        /// The roster, or the generated names that are the only choice.
        names,
        pictures,
        /// No answer would let a newcomer in; `failure` says why.
        shut,
    };

    Doorway(Shell& shell, KeptSeat wanted, bool returning);

    void update();

    Page page() const;
    const std::optional<Entrance>& entrance() const { return entrance_; }
    /// Whether the server and the code came with a link, and so aren't asked for.
    bool room_known() const { return room_known_; }
    /// The id of the first field that came empty.
    std::string_view first_field() const { return first_field_; }
    /// The seats that this device keeps in the room.
    std::vector<KeptSeat> earlier_pupils() const;
    bool joining() const { return session_ != nullptr; }
    bool awaits_approval() const { return session_ && session_->awaits_approval(); }
    bool asks_if_same_pupil() const { return asks_if_same_pupil_; }
    const std::optional<Error>& failure() const { return failure_; }
    /// Grows with each failure that the pupil should notice.
    int failures() const { return failures_; }
    Whereabouts whereabouts() const;

    void change_code(std::string code);
    /// Goes on with what the form holds.
    void submit();
    /// A kept seat is taken without a question only by a pupil who is `known` to be its own.
    void choose_name(std::string name, bool known);
    void choose_picture(std::string_view picture);
    void say_if_same_pupil(bool same);
    /// Asks the room again: for other generated names, or to see if it has opened.
    void ask_again();
    /// Back to the question of who is playing.
    void step_back();

    /// As typed or tapped.
    KeptSeat form;

private:
    KeptSeat tidied_form() const;
    Result<Dialer> dialer() const;
    std::optional<KeptSeat> kept_seat();
    bool needs_picture(const std::string& name) const;

    void ask_entrance();
    void take_entrance(Result<Entrance> answer);
    void join(bool known);
    void knock(const std::string& picture);
    void take_refusal(Error refusal);
    void fail(Error error);
    void return_to(const KeptSeat& seat);
    void enter_room();

    Shell& shell_;
    bool returning_;
    bool room_known_ = false;
    std::string_view first_field_;
    bool begun_ = false;

    std::optional<EntranceQuery> query_;
    std::optional<Entrance> entrance_;
    std::optional<Millis> ask_again_at_;

    /// As last sent.
    KeptSeat wanted_;
    std::unique_ptr<Session> session_;
    bool asks_picture_ = false;
    bool asks_if_same_pupil_ = false;

    std::optional<Error> failure_;
    /// The failure is the entrance's, and so goes when the entrance answers.
    bool entrance_failed_ = false;
    int failures_ = 0;
};

} // namespace chalkade
