// A changed byte fails a ZIP file's checksum, so this packs its input as a workbook's parts: the
// rows, a number format and the shared texts, with a NUL between them.
#include "common/core/text.hpp"
#include "server/import/import.hpp"
#include "server/workbook/number_format.hpp"
#include "tests/made_files/made_files.hpp"

#include <array>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chalkade;
    std::array<std::string, 3> parts;
    std::size_t part = 0;
    for (const char byte : as_text({data, size})) {
        if (byte == '\0') {
            part = (part + 1) % parts.size();
        } else {
            parts[part] += byte;
        }
    }
    for (const char* stored : {"0", "-0.125", "46024.75", "1e300", "-1e-300"}) {
        workbook::show_number(stored, parts[1], size % 2 == 0);
    }
    const std::string styles = "<s><numFmts><numFmt numFmtId='164' formatCode='" + parts[1] +
                               "'/></numFmts><cellXfs><xf/><xf numFmtId='164'/></cellXfs></s>";
    const Result<ImportReport> report = import_questions(
        test::xlsx_file({{"Sheet1", parts[0]}},
                        {{"styles", styles}, {"sharedStrings", "<sst>" + parts[2] + "</sst>"}}),
        "questions.xlsx");
    if (!is_valid_utf8(report ? report_json(*report) : report.error().message)) {
        std::abort();
    }
    return 0;
}
