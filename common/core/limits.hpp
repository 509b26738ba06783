#pragma once

#include <cstddef>

/// Every limit that a user can meet. A refusal names the one that was passed.
namespace chalkade::limits {

inline constexpr std::size_t kilobyte = 1024;
inline constexpr std::size_t megabyte = 1024 * kilobyte;

inline constexpr std::size_t upload_bytes = 20 * megabyte;
inline constexpr std::size_t unpacked_bytes = 100 * megabyte;
inline constexpr std::size_t picture_bytes = 5 * megabyte;
inline constexpr std::size_t picture_side = 4'096;
inline constexpr std::size_t picture_megapixels_per_file = 500;
/// Once scaled. It leaves room for the questions in an archive that can be uploaded again.
inline constexpr std::size_t picture_bytes_per_bank = 18 * megabyte;
inline constexpr std::size_t questions_per_bank = 20'000;
inline constexpr std::size_t nesting_depth = 64;
inline constexpr std::size_t options_per_question = 12;
inline constexpr std::size_t question_characters = 4'000;
inline constexpr std::size_t level_file_bytes = 12 * kilobyte;
inline constexpr std::size_t replay_bytes = 100 * megabyte;
/// Kept replays that are larger than the first, and can be made again, share the second.
inline constexpr std::size_t small_replay_bytes = 100 * kilobyte;
inline constexpr std::size_t kept_replay_megabytes = 100;

inline constexpr std::size_t request_header_bytes = 16 * kilobyte;
/// The body of any request but an upload.
inline constexpr std::size_t request_body_bytes = 16 * kilobyte;
inline constexpr std::size_t least_password_characters = 8;
inline constexpr std::size_t waiting_sign_ins_per_address = 64;

inline constexpr std::size_t client_message_bytes = 16 * kilobyte;
inline constexpr std::size_t client_messages_per_second = 120;
/// What may wait to be sent to one client before its connection is dropped.
inline constexpr std::size_t send_queue_bytes = 1 * megabyte;
inline constexpr std::size_t typed_answer_characters = 200;
/// All that a socket carries in, with its framing, pings and empty fragments.
inline constexpr std::size_t socket_bytes_per_second = 256 * kilobyte;
/// Those that are neither a seated pupil's nor a signed-in teacher's. Past it, old ones close.
inline constexpr std::size_t strangers_connections = 16'384;
inline constexpr std::size_t input_bytes = 128;
/// A seat's commands and inputs, which go into the journal, over all its connections.
inline constexpr std::size_t seat_bytes_at_once = 64 * kilobyte;
inline constexpr std::size_t seat_bytes_per_second = 8 * kilobyte;
inline constexpr std::size_t rejoins_at_once = 20;
inline constexpr std::size_t rejoins_per_second = 2;
/// Waiting for the teacher under one name, from one address.
inline constexpr std::size_t knocks_per_name = 2;

inline constexpr std::size_t name_characters = 24;
inline constexpr std::size_t pupils_per_room = 500;
inline constexpr std::size_t pupils_per_class = pupils_per_room;
/// Of a class or a lesson.
inline constexpr std::size_t title_characters = 80;
inline constexpr std::size_t steps_per_lesson = 20;
inline constexpr std::size_t steps_per_room = 200;
inline constexpr std::size_t homework_days = 366;
/// A pupil's personal links that work at one time, in one homework.
inline constexpr std::size_t links_per_pupil = 32;
inline constexpr std::size_t pretend_pupils = 30;

} // namespace chalkade::limits
