#include "server/workbook/number_format.hpp"
#include "tests/server/import/imported.hpp"

namespace chalkade::test {
namespace {

std::string one_sheet(const Cells& cells) {
    return xlsx_file({{"Sheet1", sheet_rows(cells)}});
}

TEST(Workbook, ANumberReadsAsItsFormatShowsIt) {
    const std::vector<std::array<std::string, 3>> cases{
        {"42.0", "", "42"},
        {"0.30000000000000004", "", "0.3"},
        {"1E-3", "General", "0.001"},
        {"2.5", "0.00", "2.50"},
        {"2.675", "0.00", "2.68"},
        {"-3", "0", "-3"},
        {"7", "000", "007"},
        {"0.25", "0%", "25%"},
        {"1.75", "# ?/?", "1 3/4"},
        {"1500", "#,##0", "1500"},
        {"12", "0 \"cm\"", "12 cm"},
        {"0.25", ".00", "0.25"},
        {"12000", "0,\" thousand\"", "12 thousand"},
        {"2500000", "0.0,,", "2.5"},
        {"12.5", "#,##0.00_€", "12.50"},
        {"-12.5", "_-* #,##0.00_€_-;\\-* #,##0.00_€_-", "-12.50"},
        {"3", "0\\€", "3€"},
        {"0.5625", "h:mm", "13:30"},
        {"0.000721643518518519", "mm:ss.00", "01:02.35"},
        {"0.000694", "m:ss.0", "1:00.0"},
        {"46024", "d.m.yyyy", "2.1.2026"},
    };

    for (const auto& [stored, format, shown] : cases) {
        EXPECT_EQ(workbook::show_number(stored, format, false).text, shown) << format;
    }
}

TEST(Workbook, ReadsSharedRichAndWorkedOutCells) {
    const std::string file = xlsx_file(
        {{"Sheet1", sheet_rows({{"Question", "Answer"},
                                {"<c t='s'><v>0</v></c>", "<c><f>6*7</f><v>42</v></c>"},
                                {"Is it?", "<c t='b'><v>0</v></c>"},
                                {"Half?", "<c s='1'><v>0.5</v></c>"}})}},
        {{"sharedStrings", "<sst><si><r><t>x</t></r><r><rPr><vertAlign val='superscript'/></rPr>"
                           "<t>2</t></r></si></sst>"},
         {"styles", "<styleSheet><cellXfs><xf/><xf numFmtId='9'/></cellXfs></styleSheet>"}});
    const ImportReport report = imported(file);

    EXPECT_EQ(report.format, "xlsx");
    EXPECT_EQ(report.bank.questions[0].text, "x²");
    EXPECT_EQ(answers_of(report), (Texts{"42", "false", "50%"}));
}

TEST(Workbook, ADateAnUnworkedFormulaOrAPictureInACellIsNotTakenOnTrust) {
    const ImportReport report = imported(xlsx_file(
        {{"Sheet1", sheet_rows({{"Question", "Answer"},
                                {"Half?", "<c s='1'><v>46024</v></c>"},
                                {"Sum?", "<c><f>1+1</f></c>"},
                                {"Who?", "<c t='e' vm='1'><v>#VALUE!</v></c>"}})}},
        {{"styles", "<styleSheet><cellXfs><xf/><xf numFmtId='16'/></cellXfs></styleSheet>"}}));

    EXPECT_TRUE(mentions(report.warnings.at(0), "row 2: A cell holds a date"));
    EXPECT_TRUE(mentions(report.skipped.at(0).reason, "formula"));
    EXPECT_TRUE(mentions(report.skipped.at(1).reason, "Place over Cells"));
}

TEST(Workbook, QuizizzTypesAndItsRowOfInstructionsAreKnown) {
    const ImportReport report = imported(one_sheet(
        {{"Question Text", "Question Type", "Option 1", "Option 2", "Option 3", "Correct Answer",
          "Time in seconds", "Image Link", "Answer explanation"},
         {"Text of the question (required)", "Question Type (default is Multiple Choice)",
          "Text for option 1 (required)", "Text for option 2", "", "The correct option choice"},
         {"Pick", "Multiple Choice", "3", "2", "1", "1", "20", "", "Since."},
         {"Tick", "Checkbox", "a", "b", "c", "1,3"},
         {"Type", "Fill-in-the-Blank", "frog", "konn"},
         {"Vote", "Poll", "a", "b"}}));

    EXPECT_EQ(answers_of(report), (Texts{"3", "a | c", "frog | konn"}));
    EXPECT_EQ(report.bank.questions[0].explanation, "Since.");
    EXPECT_EQ(report.bank.questions[1].kind, QuestionKind::multiple);
    ASSERT_EQ(report.skipped.size(), 1U);
    EXPECT_EQ(report.skipped[0].where, "row 6");
}

TEST(Workbook, EveryShownSheetWithAHeaderIsReadUnlessOneIsChosen) {
    const auto asking = [](const char* answer) {
        return sheet_rows({{"Question", "Answer"}, {"Q", answer}, {"No answer"}});
    };
    const std::string file = xlsx_file({{"Read me", sheet_rows({{"Step 1", "Fill it in."}})},
                                        {"Autumn", asking("leaf")},
                                        {"Old", asking("stale"), true},
                                        {"Winter", asking("snow")}});
    const ImportReport report = imported(file);

    EXPECT_EQ(answers_of(report), (Texts{"leaf", "snow"}));
    EXPECT_EQ(report.skipped.at(1).where, "sheet “Winter”, row 3");
    EXPECT_TRUE(mentions(report.warnings.at(0), "Read me"));
    EXPECT_TRUE(mentions(report.warnings.at(1), "hidden sheets"));
    EXPECT_EQ(answers_of(imported(file, {.sheet = "Winter"})), Texts{"snow"});
    EXPECT_EQ(import_questions(file, "", {.sheet = "Spring"}).error().code, "bad_request");
}

TEST(Workbook, TwoBareColumnsAreCards) {
    const ImportReport report = imported(one_sheet({{"kass", "cat"}, {"koer", "dog"}}));

    EXPECT_EQ(answers_of(report), (Texts{"cat", "dog"}));
}

TEST(Workbook, AFileThatIsCutShortIsRefusedWhole) {
    const std::string rows = sheet_rows({{"Question", "Answer"}, {"Q", "a"}});
    const std::string file = xlsx_file({{"Sheet1", rows}});

    EXPECT_TRUE(is_refused(file.substr(0, file.size() / 2), "unreadable_file", "damaged"));
    EXPECT_TRUE(is_refused(xlsx_file({{"Sheet1", rows + "<row><c>"}}), "unreadable_file", ""));
}

TEST(Choices, UnknownColumnsAreShownForTheTeacherToName) {
    const std::string file = "Nr;Riik;Linn;Muu\n1;Eesti;Tallinn;Tartu\n2;Soome;Helsingi;Turu\n";
    const ImportPreview preview = preview_import(file, "", {});

    EXPECT_EQ(preview.report.error().code, "unreadable_file");
    EXPECT_EQ(preview.layout.used.separator, ";");
    EXPECT_EQ(preview.layout.samples.at(1).cells, (Texts{"1", "Eesti", "Tallinn", "Tartu"}));
    const ImportReport report =
        imported(file, {.header_row = 1, .columns = {"ignore", "question", "correct", "wrong"}});
    EXPECT_EQ(answers_of(report), (Texts{"Tallinn", "Helsingi"}));
    EXPECT_EQ(option_texts(report.bank.questions[0]), (Texts{"Tallinn", "Tartu"}));
}

TEST(Choices, TheTeacherSettlesWhatAKeyMeans) {
    const std::string file = "Question,Option 1,Option 2,Option 3,Correct\nQ,3,2,1,1\n";

    EXPECT_TRUE(is_skipped(file, "two ways"));
    EXPECT_EQ(answers_of(imported(file, {.keys = "position"})), Texts{"3"});
    EXPECT_EQ(answers_of(imported(file, {.keys = "text"})), Texts{"1"});
}

} // namespace
} // namespace chalkade::test
