#include "server/bots/program/load_test.hpp"

#include "client/platform/sockets/sockets.hpp"
#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/bots/pupil_bot.hpp"
#include "server/files/files.hpp"
#include "server/import/import.hpp"
#include "server/shipped/shipped.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <map>
#include <random>
#include <sstream>

namespace chalkade {
namespace {

constexpr Millis longest_wait_for_receipts = 15'000;
constexpr Millis poll_interval = 5;

volatile std::sig_atomic_t interrupted = 0;

Millis steady_now() {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

void allow_many_sockets() {
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

Result<AnswerKey> read_key(const std::string& file) {
    AnswerKey key;
    if (file.empty()) {
        return key;
    }
    const Result<std::string> content = read_file(file, limits::upload_bytes);
    const Result<ImportReport> report =
        content ? import_questions(*content, file) : content.error();
    if (!report) {
        return report.error();
    }
    for (const Question& question : report->bank.questions) {
        key.add(question);
    }
    return key;
}

/// Each with its name and picture.
Result<std::vector<BotTraits>> read_pupils(const LoadOptions& options) {
    std::vector<BotTraits> pupils;
    if (options.names.empty()) {
        for (std::uint32_t number = 1; number <= options.count; ++number) {
            pupils.push_back({options.name_prefix + std::to_string(number)});
        }
        return pupils;
    }
    const Result<std::string> text = read_file(options.names, limits::megabyte);
    if (!text) {
        return text.error();
    }
    std::istringstream lines(*text);
    for (std::string line; pupils.size() < options.count && std::getline(lines, line);) {
        const std::size_t tab = std::min(line.find('\t'), line.size());
        if (!trim(line).empty()) {
            pupils.push_back({.name = std::string(trim(line.substr(0, tab))),
                              .picture = std::string(trim(line.substr(tab)))});
        }
    }
    if (pupils.size() < options.count) {
        return Error{"too_few_names", fmt::format("{} has {} names, and --count is {}.",
                                                  options.names, pupils.size(), options.count)};
    }
    return pupils;
}

Result<std::vector<PupilBot>> make_bots(const LoadOptions& options, Sockets& sockets,
                                        const Catalogue& catalogue, const AnswerKey& key) {
    const Result<std::vector<BotTraits>> pupils = read_pupils(options);
    if (!pupils) {
        return pupils.error();
    }
    Random seeds(std::random_device{}());
    std::vector<PupilBot> bots;
    bots.reserve(options.codes.size() * options.count);
    for (const std::string& code : options.codes) {
        const Result<SocketAddress> address = room_socket_address(options.server, code);
        const Result<Dialer> dialer = address ? sockets.dialer(*address) : address.error();
        if (!dialer) {
            return dialer.error();
        }
        for (const BotTraits& pupil : *pupils) {
            bots.emplace_back(*dialer, catalogue,
                              BotTraits{pupil.name, seeds.next(), options.think_ms, &key,
                                        options.think_ms, parse_bot_skill(options.skill).value(),
                                        options.knows_percent, pupil.picture});
        }
    }
    return bots;
}

/// Until the time is up, or no bot is `busy` any more.
template <typename Busy>
void drive(std::vector<PupilBot>& bots, Sockets& sockets, Millis time, const Busy& busy) {
    const Millis end = steady_now() + time;
    for (Millis now = steady_now(); now < end && std::any_of(bots.begin(), bots.end(), busy);
         now = steady_now()) {
        for (PupilBot& bot : bots) {
            bot.update(now);
        }
        sockets.poll(poll_interval);
    }
}

nlohmann::json summarise(const std::vector<PupilBot>& bots) {
    std::uint64_t joined = 0;
    std::uint64_t reconnects = 0;
    std::uint64_t bytes = 0;
    std::vector<Millis> waits;
    for (const PupilBot& bot : bots) {
        joined += bot.joined() ? 1 : 0;
        reconnects += bot.session().reconnects();
        bytes += bot.session().bytes_received();
        for (const AcknowledgedAnswer& answer : bot.acknowledged()) {
            waits.push_back(answer.wait);
        }
    }
    std::sort(waits.begin(), waits.end());
    return {{"joined", joined},
            {"answers_acknowledged", waits.size()},
            {"reconnects", reconnects},
            {"bytes_received", bytes},
            {"ack_p99_ms", waits.empty() ? 0 : waits[(waits.size() * 99 + 99) / 100 - 1]}};
}

Result<void> write_log(const std::string& file, const std::vector<PupilBot>& bots) {
    nlohmann::json answers = nlohmann::json::array();
    for (const PupilBot& bot : bots) {
        for (const AcknowledgedAnswer& answer : bot.acknowledged()) {
            answers.push_back(
                {{"code", bot.session().room().code},
                 {"pupil", answer.pupil},
                 {"question", answer.question},
                 {"given", answer.given},
                 {"correct", answer.sealed ? nlohmann::json() : nlohmann::json(answer.correct)},
                 {"try", answer.try_number}});
        }
    }
    return replace_file(file, answers.dump() + "\n");
}

/// Says on stderr what went wrong for how many bots. True when nothing did.
bool report_troubles(const std::vector<PupilBot>& bots) {
    std::map<std::string, std::size_t> troubles;
    for (const PupilBot& bot : bots) {
        const Session& session = bot.session();
        const bool dismissed = bot.joined() && session.failure().code == "room_ended";
        if (session.status() == Session::Status::failed && !dismissed) {
            ++troubles[session.failure().message];
        } else if (!bot.joined()) {
            ++troubles["The time ran out before the server let it in."];
        } else if (bot.awaiting_receipt()) {
            ++troubles["Its last answer or command got no receipt."];
        }
    }
    for (const auto& [trouble, count] : troubles) {
        fmt::print(stderr, "{} of {} bots: {}\n", count, bots.size(), trouble);
    }
    return troubles.empty();
}

int fail(const Error& error) {
    fmt::print(stderr, "{}\n", error.message);
    return 1;
}

} // namespace

int run_load_test(const LoadOptions& options) {
    allow_many_sockets();
    const Result<Catalogue> catalogue = load_shipped_games();
    const Result<AnswerKey> key = catalogue ? read_key(options.answers) : catalogue.error();
    Sockets sockets;
    Result<std::vector<PupilBot>> bots =
        key ? make_bots(options, sockets, *catalogue, *key) : key.error();
    if (!bots) {
        return fail(bots.error());
    }
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int) { interrupted = 1; });
    }

    drive(*bots, sockets, static_cast<Millis>(options.seconds * 1000), [](const PupilBot& bot) {
        return interrupted == 0 && bot.session().status() != Session::Status::failed &&
               bot.session().room().state != RoomState::ended;
    });
    for (PupilBot& bot : *bots) {
        bot.stop();
    }
    drive(*bots, sockets, longest_wait_for_receipts, std::mem_fn(&PupilBot::awaiting_receipt));

    const nlohmann::json report = summarise(*bots);
    if (options.json) {
        fmt::print("{}\n", report.dump());
    } else {
        for (const auto& entry : report.items()) {
            fmt::print("{}: {}\n", entry.key(), entry.value().dump());
        }
    }
    if (const Result<void> logged =
            options.log.empty() ? Result<void>() : write_log(options.log, *bots);
        !logged) {
        return fail(logged.error());
    }
    return report_troubles(*bots) ? 0 : 1;
}

} // namespace chalkade
