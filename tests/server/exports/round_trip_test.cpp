#include "common/core/random.hpp"
#include "server/exports/exports.hpp"
#include "server/files/files.hpp"
#include "server/import/question_source.hpp"
#include "server/unpack/zip.hpp"
#include "tests/server/import/imported.hpp"
#include "tests/support/places.hpp"
#include "tests/support/seeds.hpp"

#include <nlohmann/json.hpp>

namespace chalkade::test {
namespace {

using Json = nlohmann::json;

/// Makes banks as the editor would, of all that is special in any format.
class Author {
public:
    explicit Author(std::uint64_t seed) : random_(seed) {}

    Bank bank() {
        Bank made{tidy_title("T" + text()), random_.pick(std::array{"", "en", "et"})};
        for (std::uint32_t count = 1 + random_.below(5); made.questions.size() < count;) {
            if (const Result<CheckedQuestion> checked = check_question(source())) {
                made.questions.push_back(checked->question);
            }
        }
        return made;
    }

    static const std::vector<PreparedPicture>& pictures() {
        static const std::vector all{*prepare_picture(png_file(40, 30)),
                                     *prepare_picture(jpeg_file(24, 48))};
        return all;
    }

private:
    std::string text() {
        constexpr std::array pieces{
            "õun", "Ж",   "😀",      " ",          "\n",       "\n  ",   ",",    ";",
            "\"",  "'",   "=",       "=1+1",       "~",        "#",      "####", "{",
            "}",   "\\",  "\\n",     ":",          "::",       "%50%",   "->",   "//",
            "/",   " / ", "<b>",     "</b>",       "&amp;",    "[html]", "*",    "|",
            "1",   "2.0", "007",     "1,500",      "1/2",      "A",      "true", "T",
            "top", "-",   "_x000D_", "$CATEGORY:", "Question", "Answer", "#N/A", "$$x$$"};
        std::string all;
        for (std::uint32_t count = 1 + random_.below(3); count > 0; --count) {
            all += random_.pick(pieces);
        }
        return all;
    }

    std::string rarely(std::string text) { return random_.below(3) == 0 ? std::move(text) : ""; }

    std::string picture() {
        PictureFile file = random_.pick(pictures()).file;
        file.description = rarely("a 100% “chart”: b");
        return random_.below(3) == 0 ? "red-apple*3" : to_item(file);
    }

    Json answer(const std::string& kind, bool correct) {
        Json made{{"text", text()}, {"correct", correct}, {"feedback", rarely(text())}};
        if (kind == "number") {
            made["text"] = random_.pick(std::array{"5", "-0,25", "1/3", "1.125", "1000000", "0"});
            made["tolerance"] = rarely(random_.pick(std::array{"0.5", "1/7"}));
        } else if (kind != "text" && random_.below(4) == 0) {
            made["picture"] = picture();
            made["text"] = rarely(text());
        }
        return made;
    }

    Json source() {
        const std::string kind =
            random_.pick(std::array{"single", "multiple", "true_false", "text", "number"});
        Json answers = Json::array();
        for (std::uint32_t count = random_.below(9) == 0 ? 12 : 1 + random_.below(4); count > 0;
             --count) {
            answers.push_back(answer(kind, random_.below(2) == 0));
        }
        if (kind == "true_false") {
            const bool truth = random_.below(2) == 0;
            answers = {answer("text", truth), answer("text", !truth)};
            answers[0]["text"] = "true";
            answers[1]["text"] = "false";
        }
        return {{"kind", kind},
                {"text", text()},
                {"answers", answers},
                {"picture", rarely(picture() + rarely(" " + picture()))},
                {"category", rarely(text())},
                {"skill", rarely(text())},
                {"grade", random_.below(4)},
                {"hint", rarely(text())},
                {"explanation", rarely(text())},
                {"read_aloud", random_.below(4) > 0}};
    }

    Random random_;
};

std::string exported(const std::string& format, const Bank& bank, const PictureFiles& pictures) {
    return format == "gift"   ? exports::gift_file(bank, pictures)
           : format == "xlsx" ? *exports::workbook_file(bank, pictures)
                              : *exports::archive_file(bank, pictures);
}

class RoundTrip : public testing::TestWithParam<std::string> {
protected:
    static testing::AssertionResult comes_back(const Bank& bank, const PictureFiles& pictures) {
        const Result<ImportReport> report =
            import_questions(exported(GetParam(), bank, pictures), "renamed");
        if (report && report->bank == bank && report->pictures == pictures &&
            report->format == GetParam()) {
            return testing::AssertionSuccess();
        }
        for (std::size_t at = 0; at < bank.questions.size(); ++at) {
            const bool there = report && at < report->bank.questions.size();
            if (!there || report->bank.questions[at] != bank.questions[at]) {
                return testing::AssertionFailure()
                       << source_of(bank.questions[at]) << "\ncame back as\n"
                       << (there ? source_of(report->bank.questions[at]) : Json()) << '\n'
                       << (!report                   ? report.error().message
                           : report->skipped.empty() ? ""
                                                     : report->skipped[0].reason);
            }
        }
        return testing::AssertionFailure() << bank.title << " became " << report->bank.title;
    }
};

TEST_P(RoundTrip, AnyBankImportsBackTheSameWithItsPictures) {
    for (std::uint64_t seed = 1; seed <= seed_count(200); ++seed) {
        const Bank bank = Author(seed).bank();
        PictureFiles pictures;
        for (const PreparedPicture& picture : Author::pictures()) {
            if (picture_ids_of(bank.questions).contains(picture.file.id)) {
                pictures[picture.file.id] = picture.content;
            }
        }

        EXPECT_TRUE(comes_back(bank, pictures)) << "seed " << seed;
    }
}

TEST_P(RoundTrip, SoDoTheBuiltInPacks) {
    for (const char* name : {"en.bank", "et.bank"}) {
        const std::string file = *read_file(build_folder() / "share/chalkade/packs" / name);

        EXPECT_TRUE(comes_back(*decode_bank(Bytes(file.begin(), file.end())), {}));
    }
}

INSTANTIATE_TEST_SUITE_P(As, RoundTrip, testing::Values("gift", "xlsx", "archive"));

TEST(Exports, GiftIsStillGiftWithoutOurComments) {
    const Bank bank = imported("2 + 2? {~3#Low. =4 ####Pairs.}\n\nHalf? {#0.5:0.1}").bank;
    const std::string file = exports::gift_file(bank, {});

    EXPECT_EQ(imported(file.substr(file.find('\n'))).bank.questions, bank.questions);
}

TEST(Exports, NoCellIsAFormula) {
    const Bank bank = imported("\\=1+1 {=\\=SUM(A1) ~@b}").bank;
    const std::string file = *exports::workbook_file(bank, {});

    EXPECT_EQ(unpack::Zip::open(file)->read("xl/worksheets/sheet1.xml")->find("<f>"), file.npos);
    EXPECT_EQ(answers_of(imported(file)), Texts{"=SUM(A1)"});
}

TEST(Exports, TheTemplateImportsWithEveryKindInBothLanguages) {
    for (const char* language : {"en", "et"}) {
        const ImportReport report = imported(*exports::template_file(language));
        std::set<QuestionKind> kinds;
        for (const Question& question : report.bank.questions) {
            kinds.insert(question.kind);
        }

        EXPECT_EQ(kinds.size(), 5U) << language;
        EXPECT_TRUE(report.skipped.empty() && report.warnings.empty()) << report_text(report);
    }
}

TEST(Exports, AFileOfALaterVersionIsRefused) {
    const std::string index = R"({"version": 2, "questions": []})";

    for (const std::string& file :
         {*unpack::zipped({{"chalkade-bank.json", index}}),
          std::string("// chalkade-bank {\"version\": 2}\n\nQ {T}"),
          xlsx_file(
              {{"Q", sheet_rows({{"Chalkade bank 2"}, {"Question", "Answer"}, {"Q", "a"}})}})}) {
        EXPECT_TRUE(is_refused(file, "unsupported_format", "newer Chalkade"));
    }
}

} // namespace
} // namespace chalkade::test
