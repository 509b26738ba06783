// Every expected figure is plain arithmetic on the tries in small_class.cpp.
#include "server/unpack/zip.hpp"
#include "server/workbook/workbook.hpp"
#include "tests/e2e/api/small_class.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <map>
#include <vector>

namespace chalkade::test {
namespace {

using Rows = std::vector<std::vector<std::string>>;
using enum SmallClass::Asked;

Json right_of(int right, int asked) {
    return {{"asked", asked}, {"right", right}};
}

/// These fields of each entry.
Json columns(const Json& list, const std::vector<std::string>& keys) {
    Json rows = Json::array();
    for (const Json& entry : list) {
        Json row = Json::array();
        for (const std::string& key : keys) {
            row.push_back(entry.at(key));
        }
        rows.push_back(keys.size() == 1 ? row[0] : row);
    }
    return rows;
}

Json question_in(const Json& report, SmallClass::Asked question) {
    for (const Json& entry : report["questions"]) {
        if (entry["id"] == SmallClass::id_of(question)) {
            return entry;
        }
    }
    return {};
}

/// Read by the importer, which shares no code with the library that writes workbooks.
std::map<std::string, Rows> sheets_in(const std::string& file) {
    Result<workbook::Workbook> book = workbook::Workbook::open(*unpack::Zip::open(file));
    std::map<std::string, Rows> sheets;
    for (std::size_t place = 0; place < book->sheet_names().size(); ++place) {
        const workbook::Sheet sheet = *book->sheet(place);
        EXPECT_EQ(sheet.xml.find("<f>"), std::string::npos) << "a cell holds a formula";
        workbook::SheetReader reader(sheet);
        for (workbook::SheetRow row; *reader.next(row);) {
            sheets[book->sheet_names()[place]].push_back(row.cells);
        }
    }
    return sheets;
}

class Reports : public testing::Test {
protected:
    Json lesson_report(const std::string& query = "") const {
        return server.get_json(group.lesson.path("/report" + query));
    }
    Json class_report(const std::string& query = "") const {
        return server.get_json(group.path("/report" + query));
    }

    ServerUnderTest server;
    Caller ada = server.teacher();
    SmallClass group{server};
};

TEST_F(Reports, OnlyFirstTriesCountAndRetriesStayApart) {
    const Json report = lesson_report();

    // Doors, BLOOM and the exit ticket. Anu's second go at BLOOM's task is no first try.
    EXPECT_EQ(report["first_tries"],
              right_of((2 + 0 + 1) + (0 + 1) + (1 + 0 + 1), (2 + 2 + 3) + (1 + 1) + (1 + 2 + 1)));
    EXPECT_EQ(report["retries"], right_of(1, 2));
    EXPECT_EQ(columns(report["pupils"], {"name", "rooms_joined", "first_tries", "retries"}),
              Json({{"Anu", 1, right_of(2 + 0 + 1, 2 + 1 + 1), right_of(0, 0)},
                    {"Ben", 1, right_of(0 + 1 + 0, 2 + 1 + 2), right_of(1, 2)},
                    {"Cleo", 1, right_of(1 + 1, 3 + 1), right_of(0, 0)},
                    {"Dan", 0, right_of(0, 0), right_of(0, 0)}}));
    EXPECT_EQ(columns(report["skills"], {"skill"}),
              Json({"Adding", "write_formula", "Capitals", "Times tables"}));
    EXPECT_EQ(columns(report["skills"], {"first_tries"}),
              Json({right_of(1, 5), right_of(1, 2), right_of(2, 3), right_of(2, 3)}));
    EXPECT_EQ(columns(report["pupils"], {"skills"}), R"([[[1,1], [1,0], [1,1], [1,1]],
                                                         [[2,0], [1,1], [1,0], [1,0]],
                                                         [[2,0], [0,0], [1,1], [1,1]],
                                                         [[0,0], [0,0], [0,0], [0,0]]])"_json);
    EXPECT_EQ(report["pupils"][1]["parts"], "[[2,0], [0,0], [1,1], [2,0]]"_json);

    const Json summary = server.get_json(group.lesson.path("/summary"));
    EXPECT_EQ(columns(summary["skills"], {"skill", "asked", "first_tries_right"}),
              R"([["Adding",5,1], ["write_formula",2,1], ["Capitals",3,2],
                  ["Times tables",3,2]])"_json);
}

TEST_F(Reports, MisconceptionsNameTheirPupilsInBothLanguages) {
    const Json report = lesson_report();

    // Not off_by_one, which was a second try, nor believed_it, whose question is void.
    EXPECT_EQ(columns(report["misconceptions"], {"id", "first_tries"}),
              R"([["forgot_carry",3], ["a_and_b_swapped",1], ["b_sign",1],
                  ["second_city",1]])"_json);
    EXPECT_EQ(columns(report["misconceptions"][0]["pupils"], {"id", "first_tries"}),
              Json::array({Json::array({group.pupils[1], 2}), Json::array({group.pupils[2], 1})}));
    EXPECT_EQ(report["terms"]["forgot_carry"]["et"], "Unustas kümnelise üle kanda");
    EXPECT_EQ(report["terms"]["a_and_b_swapped"]["en"], "Swapped a and b");
    EXPECT_EQ(report["terms"]["second_city"]["en"], "Second city");
    EXPECT_EQ(report["terms"]["write_formula"]["en"], "Writing the formula through two points");
}

TEST_F(Reports, EachQuestionHasItsSpreadAndAVoidOneComesLast) {
    const Json report = lesson_report();

    EXPECT_EQ(columns(report["questions"], {"text", "voided"}),
              R"([["17 + 5 = ?",false], ["Write the formula.",false],
                  ["The capital of Estonia?",false], ["=6*7?",false],
                  ["Is Riga in Estonia?",true]])"_json);
    EXPECT_EQ(columns(question_in(report, capital)["answers"], {"answer", "correct", "count"}),
              R"([["Tallinn",true,2], ["Tartu",false,1], ["Narva",false,0]])"_json);
    EXPECT_EQ(question_in(report, capital)["explanation"], "It is on the north coast.");
    EXPECT_EQ(columns(question_in(report, product)["answers"], {"answer", "count"}),
              R"([["42",2], ["=6*7",1]])"_json);

    const Json generated = question_in(report, sum);
    EXPECT_EQ(columns(generated["answers"], {"correct", "misconceptions", "count"}),
              R"([[true,[],1], [false,["forgot_carry"],3], [false,[],1]])"_json);
    EXPECT_EQ(columns(generated["options"], {"text", "correct"}),
              R"([["12",false], ["22",true], ["23",false]])"_json);
    EXPECT_EQ(generated["expected"], "22");
    EXPECT_EQ(generated["explanation"], "17 + 3 + 2 = 22.");
}

TEST_F(Reports, TheExitTicketAloneShowsThatTheWinnerCantDoIt) {
    const Json report = lesson_report("?step=3");

    EXPECT_EQ(report["first_tries"], right_of(2, 4));
    EXPECT_EQ(report["retries"], right_of(0, 0));
    EXPECT_EQ(report["pupils"][1]["first_tries"], right_of(0, 2));
    EXPECT_EQ(report["questions"].size(), 2U);
    EXPECT_EQ(columns(report["parts"], {"first_tries"}),
              Json({right_of(3, 7), right_of(0, 0), right_of(1, 2), right_of(2, 4)}));
    ASSERT_EQ(columns(report["games"], {"game", "step"}), R"([["doors",0]])"_json);
    const Json& plays = report["games"][0]["pupils"];
    EXPECT_EQ(columns(plays, {"runs", "won", "cut_short"}), "[[1,0,0], [2,1,1], [1,0,1]]"_json);
    EXPECT_EQ(plays[1]["best"]["score"], 900);
    EXPECT_EQ(plays[1]["best"]["stats"]["lives"], 2);
    EXPECT_EQ(plays[2]["best"]["steps_done"], 2);
}

TEST_F(Reports, AClassHasItsLessonsAndHomeworkButNoRehearsal) {
    const Json report = class_report();

    EXPECT_EQ(report["first_tries"], right_of(6 + 3, 13 + 3));
    EXPECT_EQ(columns(report["parts"], {"room", "games", "first_tries"}),
              Json({{"lesson", {"doors", "quiz", "bloom"}, right_of(6, 13)},
                    {"homework", {"quiz"}, right_of(3, 3)}}));
    EXPECT_EQ(columns(report["pupils"], {"parts"}),
              "[[[4,3],[2,2]], [[5,1],[1,1]], [[4,2],[0,0]], [[0,0],[0,0]]]"_json);
    EXPECT_EQ(report["skills"][0]["parts"], "[[0,5,1], [1,2,2]]"_json);
    EXPECT_EQ(question_in(report, sum)["first_tries"], right_of(1 + 2, 5 + 2));
    EXPECT_EQ(question_in(report, faulty)["first_tries"], right_of(1, 1));

    EXPECT_EQ(class_report("?from=2026-09-08")["first_tries"], right_of(3, 3));
    EXPECT_EQ(class_report("?to=2026-09-08T08:00:00Z")["first_tries"], right_of(6, 13));
    EXPECT_EQ(class_report("?to=2020-01-01")["pupils"].size(), 4U);
    EXPECT_EQ(server.get_json(group.rehearsal.path("/report"))["first_tries"], right_of(0, 1));

    const Json homework = server.get_json(group.homework.path("/report"));
    EXPECT_EQ(homework["room"]["deadline"], "2026-09-15T08:00:00.000Z");
    EXPECT_EQ(columns(homework["pupils"], {"rooms_joined", "rooms_finished"}),
              "[[1,1], [1,0], [0,0], [0,0]]"_json);
}

TEST_F(Reports, EveryTryIsKeptAndSaysHowItCounts) {
    const Json attempts = server.get_json(group.lesson.path("/attempts"));
    const Json anu = server.get_json(group.path("/report/pupils/" + group.pupils[0]));

    ASSERT_EQ(attempts.size(), 12U + 3 + 3 + 4);
    EXPECT_EQ(columns(attempts, {"step", "game", "retry", "voided", "question_id"})[14],
              Json({1, "quiz", true, true, SmallClass::id_of(faulty)}));
    EXPECT_EQ(columns(anu["answers"], {"room", "answer", "counted"}),
              R"([["homework","22",true], ["homework","Yes",true], ["lesson","Tallinn",true],
                  ["lesson","22",true], ["lesson","No",false], ["lesson","Yes",false],
                  ["lesson","y = x - 2",true], ["lesson","y = 2x + 1",false],
                  ["lesson","42",true]])"_json);
    EXPECT_EQ(lesson_report("/pupils/" + group.pupils[1] + "?step=3")["answers"].size(), 2U);
    EXPECT_EQ(lesson_report("/pupils/" + group.pupils[3])["answers"].size(), 0U);
}

TEST_F(Reports, TheFilesHoldTheSameFiguresAndNoFormula) {
    const HttpReply reply = ada.get(group.lesson.path("/report.xlsx"));
    const HttpReply estonian = ada.get(group.path("/report.xlsx?language=et"));
    const std::string csv = ada.get(group.path("/report.csv?separator=semicolon")).body;

    ASSERT_EQ(reply.status, 200);
    const auto sheets = sheets_in(reply.body);
    EXPECT_EQ(sheets.size(), 7U);
    EXPECT_EQ(sheets.at("Pupils")[2],
              Rows::value_type({"Ben", "5", "1", "20", "2", "1", "0", "100", "0", "0"}));
    EXPECT_EQ(sheets.at("Answers").size(), 1U + 22);
    EXPECT_EQ(sheets.at("Answers")[20][2], "=6*7?");
    EXPECT_EQ(sheets.at("Answers")[20][3], "=6*7");
    EXPECT_EQ(sheets_in(estonian.body).at("Väärarusaamad")[1],
              Rows::value_type({"Unustas kümnelise üle kanda", "Ben", "2"}));
    EXPECT_EQ(estonian.header("content-disposition"),
              "attachment; filename=\"chalkade-report.xlsx\"; "
              "filename*=UTF-8''chalkade-8-%C3%84.xlsx");
    EXPECT_NE(csv.find("\r\nAnu;6;5;83;0;0;100;0;100;100\r\n"), std::string::npos) << csv;
}

TEST_F(Reports, AnErasedPupilLeavesEveryFigure) {
    ASSERT_LT(ada.call("DELETE", "/api/v1/pupils/" + group.pupils[1]).status, 300);

    const Json report = lesson_report();
    EXPECT_EQ(columns(report["pupils"], {"name"}), Json({"Anu", "Cleo", "Dan"}));
    EXPECT_EQ(report["first_tries"], right_of(6 - 1, 13 - 5));
    EXPECT_EQ(report["games"][0]["pupils"].size(), 2U);
    EXPECT_EQ(columns(server.get_json("/api/v1/rooms"), {"id", "pupil_count"}),
              R"([["homework",1], ["lesson",2]])"_json);
}

TEST_F(Reports, StrangersAndBadRequestsAreRefusedByName) {
    const Caller other = server.bearer(server.create_token("Bea"));
    const std::vector<std::string> shared{"/report", "/report.csv", "/report.xlsx",
                                          "/report/pupils/" + group.pupils[0]};
    std::map<std::string, std::string> refusals;
    for (const std::string& route : shared) {
        refusals[group.lesson.path(route)] = "404 no_such_room";
        refusals[group.path(route)] = "404 no_such_class";
    }
    for (const char* route : {"/attempts", "/attempts.csv", "/summary"}) {
        refusals[group.lesson.path(route)] = "404 no_such_room";
    }
    for (const auto& [path, refusal] : refusals) {
        EXPECT_EQ(ada.get(path).status, 200) << path;
        EXPECT_EQ(server.anonymous().get(path).status, 401) << path;
        EXPECT_EQ(other.get(path).verdict(), refusal) << path;
    }

    for (const std::string& path :
         {group.lesson.path("/report?step=4"), group.lesson.path("/report?step=-1"),
          group.lesson.path("/report?step=1x"), group.lesson.path("/report.xlsx?language=fr"),
          group.path("/report.csv?separator=tab"), group.path("/report?from=yesterday"),
          group.path("/report?from=2026-09-02&to=2026-09-01")}) {
        EXPECT_EQ(ada.get(path).verdict(), "400 bad_request") << path;
    }
    EXPECT_EQ(ada.get(group.path("/report/pupils/nobody")).verdict(), "404 no_such_pupil");
}

} // namespace
} // namespace chalkade::test
