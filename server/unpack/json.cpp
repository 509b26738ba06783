#include "server/unpack/json.hpp"

#include "common/core/limits.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace chalkade::unpack {
namespace {

using Json = nlohmann::json;

constexpr std::size_t most_values = 75 * limits::questions_per_bank;

/// Goes through the text before any tree is made of it.
class Survey {
public:
    explicit Survey(std::string_view text) : text_(text) {}

    bool null() { return count(); }
    bool boolean(bool /*value*/) { return count(); }
    bool number_integer(std::int64_t /*value*/) { return count(); }
    bool number_unsigned(std::uint64_t /*value*/) { return count(); }
    bool number_float(double /*value*/, const std::string& /*text*/) { return count(); }
    bool string(std::string& /*value*/) { return count(); }
    bool binary(Json::binary_t& /*value*/) { return count(); }
    static bool key(std::string& /*name*/) { return true; }
    bool start_object(std::size_t /*size*/) { return descend(); }
    bool start_array(std::size_t /*size*/) { return descend(); }
    bool end_object() { return ascend(); }
    bool end_array() { return ascend(); }

    bool parse_error(std::size_t at, const std::string& /*token*/, const std::exception& /*what*/) {
        const std::string_view before = text_.substr(0, at == 0 ? 0 : at - 1);
        error = {"unreadable_file",
                 fmt::format(
                     "The JSON can't be read at line {}: {}.", std::ranges::count(before, '\n') + 1,
                     at > text_.size() ? "it ends too early"
                                       : "a comma, a bracket or a quotation mark is amiss")};
        return false;
    }

    Error error;

private:
    bool count() {
        if (++values_ > most_values) {
            error = {"too_many_questions",
                     fmt::format("The JSON holds more than the limit of {},000 questions could.",
                                 limits::questions_per_bank / 1000)};
        }
        return values_ <= most_values;
    }

    bool descend() {
        if (++depth_ > limits::nesting_depth) {
            error = {"unreadable_file",
                     fmt::format("The JSON is nested deeper than the limit of {}.",
                                 limits::nesting_depth)};
        }
        return depth_ <= limits::nesting_depth && count();
    }

    bool ascend() {
        --depth_;
        return true;
    }

    std::string_view text_;
    std::size_t values_ = 0;
    std::size_t depth_ = 0;
};

} // namespace

Result<Json> read_json(std::string_view text) {
    Survey survey(text);
    if (!Json::sax_parse(text, &survey, Json::input_format_t::json, true, true)) {
        return survey.error;
    }
    return Json::parse(text, nullptr, false, true);
}

} // namespace chalkade::unpack
