// A pupil types anything at all. What is read reads back the same once written, and
// what isn't read gets a pointer within the text.
#include "common/core/text.hpp"
#include "common/games/bloom/maths/formula.hpp"

#include <cstdlib>

namespace {

using namespace chalkade;
using namespace chalkade::bloom;

template <typename T, typename Write>
void check(std::string_view typed, Reading<T> (*read)(std::string_view), const Write& write) {
    const Reading<T> reading = read(typed);
    const Unreadable* failure = std::get_if<Unreadable>(&reading);
    const bool sound = failure != nullptr
                           ? failure->length > 0 &&
                                 failure->at + failure->length <= to_code_points(typed).size() + 1
                           : read(write(std::get<T>(reading))) == reading;
    if (!sound) {
        std::abort();
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string typed(data, data + size);
    check(typed, read_line, write_line);
    check(typed, read_number, write_number);
    for (const Notation notation : {Notation::english, Notation::estonian}) {
        check(typed, read_point,
              [notation](const ExactPoint& point) { return write_point(point, notation); });
    }
    return 0;
}
