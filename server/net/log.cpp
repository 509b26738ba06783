#include "server/net/log.hpp"

#include "common/core/text.hpp"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace chalkade::log {
namespace {

bool can_break_a_line(char32_t letter) {
    return letter < 0x20 || (letter >= 0x7F && letter < 0xA0) || letter == 0x2028 ||
           letter == 0x2029;
}

/// The entry's text, with a space in place of each line break or terminal control.
class OneLine final : public spdlog::custom_flag_formatter {
public:
    void format(const spdlog::details::log_msg& entry, const std::tm& /*time*/,
                spdlog::memory_buf_t& out) override {
        std::u32string letters = to_code_points({entry.payload.data(), entry.payload.size()});
        for (char32_t& letter : letters) {
            letter = can_break_a_line(letter) ? U' ' : letter;
        }
        const std::string line = to_utf8(letters);
        out.append(line.data(), line.data() + line.size());
    }

    std::unique_ptr<custom_flag_formatter> clone() const override {
        return std::make_unique<OneLine>();
    }
};

void write(spdlog::level::level_enum level, std::string_view text) {
    spdlog::default_logger_raw()->log(level, spdlog::string_view_t(text.data(), text.size()));
}

} // namespace

void start(bool verbose) {
    auto formatter = std::make_unique<spdlog::pattern_formatter>();
    formatter->add_flag<OneLine>('*').set_pattern("%Y-%m-%d %H:%M:%S %l: %*");
    auto logger = std::make_shared<spdlog::logger>(
        "chalkade", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    logger->set_formatter(std::move(formatter));
    logger->set_level(verbose ? spdlog::level::debug : spdlog::level::info);
    spdlog::set_default_logger(std::move(logger));
}

void debug(std::string_view text) {
    write(spdlog::level::debug, text);
}

void info(std::string_view text) {
    write(spdlog::level::info, text);
}

void warn(std::string_view text) {
    write(spdlog::level::warn, text);
}

void error(std::string_view text) {
    write(spdlog::level::err, text);
}

} // namespace chalkade::log
