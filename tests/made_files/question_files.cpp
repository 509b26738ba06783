#include "server/exports/exports.hpp"
#include "server/import/import.hpp"
#include "server/unpack/zip.hpp"
#include "tests/made_files/made_files.hpp"

#include <fmt/format.h>

namespace chalkade::test {
namespace {

std::string zip_of(const std::map<std::string, std::string>& files) {
    return *unpack::zipped({files.begin(), files.end()});
}

std::string link_to(std::string_view kind, std::string_view name) {
    return fmt::format(R"(<Relationship Id="{1}" Type="types/{0}" Target="{1}.xml"/>)", kind, name);
}

/// `pattern` takes the question's number, its answer and three wrong ones.
std::string each_question(std::size_t count, std::string_view pattern) {
    std::string all;
    for (std::size_t n = 0; n < count; ++n) {
        all += fmt::format(fmt::runtime(pattern), n, n + 1, n + 2, n + 3, n + 4);
    }
    return all;
}

std::string kahoot_workbook(std::size_t count) {
    Cells cells{{"", "Question - max 120 characters", "Answer 1 - max 75 characters",
                 "Answer 2 - max 75 characters", "Answer 3 - max 75 characters",
                 "Answer 4 - max 75 characters", "Time limit (sec)", "Correct answer(s)"}};
    const auto number = [](std::size_t value) { return fmt::format("<c><v>{}</v></c>", value); };
    for (std::size_t n = 0; n < count; ++n) {
        cells.push_back({number(n + 1), fmt::format("What is {} + 1?", n), number(n + 2),
                         number(n + 1), number(n + 3), number(n + 4), number(20), number(2)});
    }
    return xlsx_file({{"Sheet1", sheet_rows(cells, 8)}});
}

/// Overwrites the unpacked size that each of a ZIP file's two lists gives its entries.
std::string claiming_little(std::string zip) {
    for (const auto& [mark, offset] : {std::pair("PK\1\2", 24U), std::pair("PK\3\4", 22U)}) {
        for (std::size_t at = zip.find(mark); at != zip.npos; at = zip.find(mark, at + 1)) {
            zip.replace(at + offset, 4, std::string("\x10\0\0\0", 4));
        }
    }
    return zip;
}

std::string swelling_workbook() {
    return xlsx_file({{"Sheet1", std::string(101U << 20U, ' ')}});
}

std::string swelling_entities() {
    std::string xml = R"(<?xml version="1.0"?><!DOCTYPE quiz [<!ENTITY e0 "ha">)";
    for (int level = 1; level < 12; ++level) {
        xml += fmt::format(R"(<!ENTITY e{} "{}">)", level,
                           repeated(fmt::format("&e{};", level - 1), 10));
    }
    return xml + R"(]><quiz><question type="essay">&e11;</question></quiz>)";
}

std::string long_workbook() {
    const std::string cell = R"(<c t="s"><v>0</v></c>)";
    return xlsx_file({{"Sheet1", sheet_rows({{"Question", "Answer"}}) +
                                     repeated("<row>" + cell + cell + "</row>", 1'000'000)}},
                     {{"sharedStrings", "<sst><si><t>word</t></si></sst>"}});
}

std::string distinct_cards() {
    std::string cards;
    for (int number = 0; number < 250; ++number) {
        cards += std::to_string(number) + "\tb\n";
    }
    return cards;
}

} // namespace

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t done = 0; done < times; ++done) {
        all += text;
    }
    return all;
}

std::string sheet_rows(const Cells& cells, std::size_t first_row) {
    std::string xml;
    for (const std::vector<std::string>& row : cells) {
        xml += fmt::format(R"(<row r="{}">)", first_row++);
        for (const std::string& cell : row) {
            xml += cell.starts_with("<c") ? cell
                                          : R"(<c t="inlineStr"><is><t>)" + cell + "</t></is></c>";
        }
        xml += "</row>";
    }
    return xml;
}

std::string xlsx_file(const std::vector<MadeSheet>& sheets,
                      const std::map<std::string, std::string>& parts) {
    std::map<std::string, std::string> files;
    std::string list;
    std::string links;
    for (const MadeSheet& sheet : sheets) {
        const std::string name = fmt::format("sheet{}", files.size() + 1);
        list += fmt::format(R"(<sheet name="{}" state="{}" r:id="{}"/>)", sheet.name,
                            sheet.hidden ? "hidden" : "visible", name);
        links += link_to("worksheet", name);
        files["xl/" + name + ".xml"] =
            "<worksheet><sheetData>" + sheet.rows + "</sheetData></worksheet>";
    }
    for (const auto& [kind, xml] : parts) {
        links += link_to(kind, kind);
        files["xl/" + kind + ".xml"] = xml;
    }
    files["xl/workbook.xml"] = R"(<workbook xmlns:r="r"><sheets>)" + list + "</sheets></workbook>";
    files["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    return zip_of(files);
}

std::map<std::string, std::string> file_in_each_format(std::size_t count) {
    const std::string gift = each_question(count, "What is {0} + 1? {{={1} ~{2} ~{3} ~{4}}}\n\n");
    std::string trivia = each_question(
        count, R"({{"type":"multiple","question":"What is {0} &#43; 1?",)"
               R"("correct_answer":"{1}","incorrect_answers":["{2}","{3}","{4}"]}},)");
    trivia.back() = ']';
    const std::string moodle = each_question(
        count, R"(<question type="multichoice"><questiontext format="html"><text>)"
               R"(<![CDATA[<p>What is <b>{0}</b> + 1?</p>]]></text></questiontext>)"
               R"(<answer fraction="100"><text>&lt;p&gt;{1}&lt;/p&gt;</text></answer>)"
               R"(<answer fraction="0"><text>&lt;p&gt;{2}&lt;/p&gt;</text></answer>)"
               R"(<answer fraction="0"><text>&lt;p&gt;{3}&lt;/p&gt;</text></answer>)"
               R"(<answer fraction="0"><text>&lt;p&gt;{4}&lt;/p&gt;</text></answer></question>)");
    return {{"gift", gift},
            {"aiken",
             each_question(count, "What is {0} + 1?\nA. {2}\nB. {1}\nC. {3}\nD. {4}\nANSWER: B\n")},
            {"moodle_xml", "<quiz>" + moodle + "</quiz>"},
            {"csv", "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2,Incorrect "
                    "Answer 3\n" +
                        each_question(count, "What is {0} + 1?,{1},{2},{3},{4}\n")},
            {"xlsx", kahoot_workbook(count)},
            {"flashcards", each_question(count, "What is {0} + 1?\t{1}\n")},
            {"opentdb", R"({"results":[)" + trivia + "}"},
            {"archive", *exports::archive_file(import_questions(gift, "sums")->bank, {})}};
}

std::vector<OversizedFile> oversized_files() {
    return {
        {"21 MB of text", [] { return std::string(21U << 20U, 'a'); }, "20 MB"},
        {"a workbook that swells", swelling_workbook, "100 MB"},
        {"one that hides its size", [] { return claiming_little(swelling_workbook()); }, "100 MB"},
        {"a million rows", long_workbook, "20,000"},
        {"XML entities that swell", swelling_entities, "entit"},
        {"deep XML", [] { return "<quiz>" + repeated("<a>", 6'000'000); }, "64"},
        {"deep JSON", [] { return std::string(19U << 20U, '['); }, "64"},
        {"wide JSON", [] { return "[" + repeated("[],", 6'000'000) + "[]]"; }, "20,000"},
        {"endless GIFT", [] { return repeated("Q{T}\n\n", 3'000'000); }, "20,000"},
        {"endless Aiken", [] { return repeated("Q\nA. a\nB. b\nANSWER: A\n", 900'000); }, "20,000"},
        {"endless cards", [] { return repeated(distinct_cards(), 12'000); }, "20,000"},
        {"an endless table", [] { return "Question,Answer\n" + repeated("a,b\n", 5'000'000); },
         "20,000"},
        {"endless XML", [] { return "<quiz>" + repeated("<question/>", 1'800'000); }, "20,000"},
    };
}

} // namespace chalkade::test
