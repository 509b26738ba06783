#pragma once

#include "common/core/result.hpp"
#include "common/core/time.hpp"
#include "common/sim/outcome.hpp"
#include "server/reports/question_spreads.hpp"
#include "server/store/report_rows.hpp"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// Who understood what, in one room or in all of a class's. docs/reports.md says how each figure is
/// counted.
namespace chalkade::reports {

struct Count {
    std::size_t asked = 0;
    std::size_t right = 0;

    void add(bool correct) {
        ++asked;
        right += correct ? 1 : 0;
    }
};

struct PupilReport {
    std::string id;
    std::string name;
    std::size_t rooms_joined = 0;
    /// The rooms in which they played a run to its end.
    std::size_t rooms_finished = 0;
    Count first_tries;
    Count retries;
    /// First tries in each of `Report::parts`.
    std::vector<Count> parts;
};

/// A step of the room, or a room of the class.
struct PartReport {
    /// A place in `Report::rooms`.
    std::size_t room = 0;
    /// The step, or the room's first.
    store::ReportedStep step;
    /// In the order played, each once.
    std::vector<std::string> games;
    UnixMillis at = 0;
    Count first_tries;
    Count retries;
};

struct SkillReport {
    std::string category;
    std::string skill;
    Count first_tries;
    /// For each of `Report::pupils`, and of `Report::parts`.
    std::vector<Count> pupils;
    std::vector<Count> parts;
};

struct MisconceptionReport {
    std::string id;
    std::size_t first_tries = 0;
    /// How often, by place in `Report::pupils`.
    std::map<std::size_t, std::size_t> pupils;
};

/// One pupil's runs of one game.
struct Play {
    std::size_t runs = 0;
    std::size_t won = 0;
    std::size_t cut_short = 0;
    /// The highest score. It has its stats only in a room's report.
    Outcome best;
};

struct GameReport {
    std::string game;
    /// None in a class's report, which has each game once.
    std::optional<std::uint32_t> step;
    /// By place in `Report::pupils`.
    std::map<std::size_t, Play> plays;
};

struct ReportScope {
    enum class Kind : std::uint8_t { room, school_class };

    Kind kind = Kind::room;
    std::string id;
    /// For a room. The parts and the games still cover every step, to compare with.
    std::optional<std::uint32_t> step;
    /// For a class: the rooms opened at or after `from` and before `to`.
    UnixMillis from = 0;
    UnixMillis to = std::numeric_limits<UnixMillis>::max();
    std::size_t most_questions = std::numeric_limits<std::size_t>::max();

    bool is_room() const { return kind == Kind::room; }
};

/// What a scope covers, and who.
struct Coverage {
    /// Its id is empty for a room that has no class.
    store::ReportedClass school_class;
    /// Oldest first.
    std::vector<store::ReportedRoom> rooms;
};

struct Report : Coverage {
    ReportScope scope;
    Count first_tries;
    Count retries;
    /// The roster, and then anybody else who had a seat.
    std::vector<PupilReport> pupils;
    /// Oldest first.
    std::vector<PartReport> parts;
    /// The smallest share right first.
    std::vector<SkillReport> skills;
    /// Those that most pupils showed first.
    std::vector<MisconceptionReport> misconceptions;
    std::vector<QuestionSpread> questions;
    /// With those beyond `most_questions`.
    std::size_t question_count = 0;
    std::vector<GameReport> games;
};

/// Both fail with `no_such_room` or `no_such_class`, also for another teacher's, and with
/// `bad_request` for a step that the room hasn't had.
Result<Coverage> coverage_of(store::Connection& sql, std::int64_t teacher,
                             const ReportScope& scope);
Result<Report> make_report(store::Connection& sql, store::Banks& banks, std::int64_t teacher,
                           const ReportScope& scope);

} // namespace chalkade::reports
