#include "server/reports/attempt_reports.hpp"
#include "server/reports/csv.hpp"
#include "server/reports/iso_time.hpp"

#include <gtest/gtest.h>

namespace chalkade::reports {
namespace {

const std::string byte_order_mark = "\xEF\xBB\xBF";

std::string written(const std::string& cell) {
    CsvWriter csv;
    csv.add_row({cell});
    const std::string text = std::move(csv).finish();
    return text.substr(byte_order_mark.size(), text.size() - byte_order_mark.size() - 2);
}

AttemptSource source_of(const std::vector<Attempt>& attempts) {
    return [attempts](const AttemptVisitor& visit) {
        for (const Attempt& attempt : attempts) {
            visit({"p1", "Õie", attempt});
        }
        return Result<void>();
    };
}

Attempt tried(std::uint32_t index, const char* question, const char* skill, bool correct,
              std::uint32_t try_number = 1) {
    return {.question_index = index,
            .question = question,
            .skill = skill,
            .correct = correct,
            .try_number = try_number};
}

const Attempt sample = {.game = "doors",
                        .run = 1,
                        .revision = 0xAB,
                        .question = "Is \"3 - 8\", then, below 0?",
                        .values = "a=3",
                        .category = "Maths",
                        .skill = "Signs",
                        .answer = "=3-8",
                        .expected = "-5",
                        .try_number = 2,
                        .ms = 1500,
                        .at = 1'000'000'000'250,
                        .misconception = "sign_slip",
                        .step = 1};

TEST(Csv, NoCellRunsAsAFormula) {
    for (const std::string cell :
         {"=1+1", "+A1", "-2+3", "@SUM(A1)", "  =1", "-", "-1/2", "-1.2.3", "--5", "＝1", "-ing"}) {
        EXPECT_EQ(written(cell), "'" + cell);
    }
    EXPECT_EQ(written("\t=1"), "\"'\t=1\"");
    EXPECT_EQ(written("\n=1"), "\"'\n=1\"");
}

TEST(Csv, NumbersAndPlainTextStayAsTheyAre) {
    for (const std::string cell : {"-5", "+5", "-0.25", "-.5", "5", "2 + 2 = 4", "Õie", ""}) {
        EXPECT_EQ(written(cell), cell);
    }
    EXPECT_EQ(written("-0,25"), "\"-0,25\"");
}

TEST(Csv, SeparatorsQuotesAndLineBreaksStayInsideTheirCell) {
    EXPECT_EQ(written("a,b"), "\"a,b\"");
    EXPECT_EQ(written("a;b"), "\"a;b\"");
    EXPECT_EQ(written("a\r\nb"), "\"a\r\nb\"");
    EXPECT_EQ(written("a\"b"), "\"a\"\"b\"");
}

TEST(Attempts, TheCsvHasAMarkOneHeaderRowAndARowATry) {
    EXPECT_EQ(*attempts_csv(source_of({sample})),
              byte_order_mark +
                  "pupil,question,answer,correct,try,ms,expected,category,skill,run,at,values,"
                  "misconception,pupil_id,assisted,step,game,retry,voided,question_id\r\n"
                  "Õie,\"Is \"\"3 - 8\"\", then, below 0?\",'=3-8,false,2,1500,-5,Maths,Signs,1,"
                  "2001-09-09T01:46:40.250Z,a=3,sign_slip,p1,false,1,doors,false,false,"
                  "00000000000000ab\r\n");
    EXPECT_TRUE(attempts_csv(source_of({}), ';')->starts_with(byte_order_mark + "pupil;question;"));
}

TEST(Attempts, TheJsonKeepsWhatWasTyped) {
    const std::string entry =
        R"({"pupil":"Õie","question":"Is \"3 - 8\", then, below 0?","answer":"=3-8",)"
        R"("correct":false,"try":2,"ms":1500,"expected":"-5","category":"Maths","skill":"Signs",)"
        R"("run":1,"at":"2001-09-09T01:46:40.250Z","values":"a=3","misconception":"sign_slip",)"
        R"("pupil_id":"p1","assisted":false,"step":1,"game":"doors","retry":false,)"
        R"("voided":false,"question_id":"00000000000000ab"})";

    EXPECT_EQ(*attempts_json(source_of({sample, sample})), "[" + entry + "," + entry + "]");
    EXPECT_EQ(*attempts_json(source_of({})), "[]");
}

TEST(Attempts, BrokenTextDoesNotCostTheReport) {
    const std::string json = *attempts_json(source_of({{.answer = "a\xFF"}}));

    EXPECT_NE(json.find("\"a\uFFFD\""), std::string::npos);
}

TEST(Attempts, AFailedReadGivesNoPartialReport) {
    const AttemptSource failing = [](const AttemptVisitor& visit) -> Result<void> {
        visit({"p1", "Õie", sample});
        return Error{"storage_failed", ""};
    };

    EXPECT_FALSE(attempts_json(failing));
    EXPECT_FALSE(attempts_csv(failing));
    EXPECT_FALSE(summary_json(failing));
}

TEST(Summary, CountsFirstTriesWithTheMostMissedFirst) {
    const AttemptSource attempts = source_of({
        tried(0, "Easy?", "A", true),
        tried(1, "1 + 1?", "B", true),
        tried(1, "7 + 8?", "B", false),
        tried(1, "7 + 8?", "B", true, 2),
        tried(2, "Hard?", "B", false),
    });

    EXPECT_EQ(*summary_json(attempts),
              R"({"questions":[)"
              R"({"question":"Hard?","expected":"","category":"","skill":"B",)"
              R"("asked":1,"first_tries_right":0},)"
              R"({"question":"7 + 8?","expected":"","category":"","skill":"B",)"
              R"("asked":2,"first_tries_right":1},)"
              R"({"question":"Easy?","expected":"","category":"","skill":"A",)"
              R"("asked":1,"first_tries_right":1}],)"
              R"("skills":[{"category":"","skill":"B","asked":3,"first_tries_right":1},)"
              R"({"category":"","skill":"A","asked":1,"first_tries_right":1}],)"
              R"("misconceptions":[],"graphs":[]})");
}

TEST(Summary, AGamesOwnTaskHasOneFirstTryForEachPupil) {
    const Attempt missed{.seat = 1, .revision = 7, .try_number = 1};
    const Attempt remembered{.seat = 1, .revision = 7, .correct = true, .try_number = 1};
    const Attempt neighbour{.seat = 2, .revision = 7, .correct = true, .try_number = 1};

    const std::string summary = *summary_json(source_of({missed, remembered, neighbour}));

    EXPECT_NE(summary.find(R"("asked":2,"first_tries_right":1})"), std::string::npos) << summary;
}

TEST(IsoTime, IsUtcWithMilliseconds) {
    EXPECT_EQ(iso_time(0), "1970-01-01T00:00:00.000Z");
    EXPECT_EQ(iso_time(951'782'400'007), "2000-02-29T00:00:00.007Z");
}

TEST(IsoTime, ADayOrATimeWithItsZoneIsRead) {
    EXPECT_EQ(parse_iso_time("2000-02-29"), 951'782'400'000);
    EXPECT_EQ(parse_iso_time("2000-02-29T00:01Z"), 951'782'460'000);
    EXPECT_EQ(parse_iso_time("2000-02-29T03:00:00.0071+03:00"), 951'782'400'007);
    EXPECT_EQ(parse_iso_time("2000-02-28T22:30:00-01:30"), 951'782'400'000);
    for (const char* text : {"", "2001-02-29", "2000-2-9", "2000-02-29T00:00", "2000-02-29T24:00Z",
                             "2000-02-29x", "2000-00-10", "yesterday"}) {
        EXPECT_EQ(parse_iso_time(text), std::nullopt) << text;
    }
}

} // namespace
} // namespace chalkade::reports
