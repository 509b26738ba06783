#include "client/ui/numbers.hpp"

namespace chalkade {

std::string written_number(std::string_view number, const Translator& tr) {
    std::string written;
    for (const char sign : number) {
        if (sign == '.' || sign == ',') {
            written += tr("shell.question.decimal_mark");
        } else if (sign == '-') {
            written += "−";
        } else {
            written += sign;
        }
    }
    return written;
}

std::string written_point(std::string_view x, std::string_view y, const Translator& tr) {
    return tr("shell.point", {{"x", written_number(x, tr)}, {"y", written_number(y, tr)}});
}

std::string minutes_and_seconds(std::int32_t seconds) {
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
           std::to_string(seconds % 60);
}

} // namespace chalkade
