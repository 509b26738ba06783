// Previewing, editing and exporting banks.
#include "tests/e2e/harness/server_under_test.hpp"
#include "tests/made_files/made_files.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace chalkade::test {
namespace {

using Texts = std::vector<std::string>;

Json asking(const std::string& text, const std::string& picture = "") {
    return {{"kind", "text"},
            {"text", text},
            {"picture", picture},
            {"answers", {{{"text", "yes"}, {"correct", true}}}}};
}

Json inserting(const Json& question) {
    return {{"splices", {{{"at", 0}, {"insert", {question}}}}}};
}

class OwnBanks : public testing::Test {
protected:
    HttpReply change(Json changes) const {
        changes.emplace("revision", server.get_json(path)["revision"]);
        return ada.call("PATCH", path, changes.dump());
    }

    Texts texts() const {
        Texts all;
        const Json source = server.get_json(path + "/source");
        for (const Json& question : source["questions"]) {
            all.push_back(question["text"]);
        }
        return all;
    }

    HttpReply add_picture(const std::string& file) const {
        return ada.call("POST", "/api/v1/pictures", file);
    }

    ServerUnderTest server;
    Caller ada = server.teacher();
    std::string bank = server.upload("sums.gift", "One? {T}\n\nTwo? {T}\n\nThree? {T}");
    std::string path = "/api/v1/banks/" + bank;
};

TEST_F(OwnBanks, APreviewSavesNothingAndAnUploadKeepsToItsChoices) {
    const std::string file = "Eesti;Tallinn;Tartu\nSoome;Helsingi;Turu\n";
    const std::string choices = "?header_row=0&columns=question,correct,wrong&title=Linnad";
    const Json before = server.get_json("/api/v1/banks");

    const Json unsettled = ada.call("POST", "/api/v1/import-preview", file).json();
    const Json settled = ada.call("POST", "/api/v1/import-preview" + choices, file).json();

    EXPECT_EQ(unsettled["problem"]["code"], "unreadable_file");
    EXPECT_EQ(unsettled["layout"]["samples"][1]["cells"][1], "Helsingi");
    EXPECT_EQ(settled["questions"][0]["correct"], Json({"Tallinn"}));
    EXPECT_EQ(server.get_json("/api/v1/banks"), before);
    const Json saved = ada.call("POST", "/api/v1/banks" + choices, file).json();
    EXPECT_EQ(saved["questions"], settled["questions"]);
    EXPECT_EQ(saved["title"], "Linnad");
    EXPECT_EQ(ada.call("POST", "/api/v1/banks?columns=x", file).verdict(), "400 bad_request");
}

TEST_F(OwnBanks, SplicesAddMoveAndRemoveAndOutliveAKill) {
    const Json first = server.get_json(path + "/source")["questions"][0];

    const HttpReply reply = change(
        {{"title", "Renamed"},
         {"splices",
          {{{"at", 0}, {"remove", 2}}, {{"at", 1}, {"insert", {asking(" New? "), first}}}}}});
    server.kill();
    server.restart();

    EXPECT_EQ(reply.json()["inserted"][1][0]["text"], "New?");
    EXPECT_EQ(texts(), (Texts{"Three?", "New?", "One?"}));
    EXPECT_EQ(server.get_json(path)["title"], "Renamed");
}

TEST_F(OwnBanks, ABadOrStaleChangeNamesItsFaultAndChangesNothing) {
    const Json before = server.get_json(path + "/source");
    const std::vector<std::pair<Json, std::string>> verdicts{
        {{{"revision", "older"}, {"title", "X"}}, "409 bank_changed"},
        {{{"title", " "}}, "422 bad_bank"},
        {{{"titel", "X"}}, "400 bad_request"},
        {{{"graded", true}}, "422 bad_grades"},
        {{{"splices", {{{"at", 0}, {"remove", 1}}, {{"at", 3}}}}}, "400 bad_request"},
        {inserting(asking("")), "422 bad_question"},
        {inserting(asking("Q", "file:" + std::string(32, 'a') + ":1:1")), "422 no_such_picture"},
    };

    for (const auto& [changes, verdict] : verdicts) {
        EXPECT_EQ(change(changes).verdict(), verdict) << changes;
    }

    EXPECT_EQ(server.get_json(path + "/source"), before);
}

TEST_F(OwnBanks, AnEditReachesNeitherARunningRoomNorItsReport) {
    const OpenedRoom room = server.open_room({{"game", "doors"}, {"bank", bank}});
    server.control(room, "start");
    const auto play = [&](const std::string& name) {
        run({program("chalkade-bots"), "--server", server.url(), "--code", room.code, "--count",
             "2", "--seconds", "1", "--think-ms", "50", "--name-prefix", name});
        return server.get_json(room.path("/attempts"));
    };
    const Json before = play("Early");
    ASSERT_FALSE(before.empty());

    change(
        {{"title", "New"}, {"splices", {{{"at", 0}, {"remove", 3}, {"insert", {asking("N")}}}}}});
    server.restart();

    ASSERT_EQ(texts(), Texts{"N"});
    EXPECT_EQ(server.get_json(room.path("/attempts")), before);
    EXPECT_EQ(server.get_json(room.path())["bank_title"], "sums");
    const Json after = play("Late");
    EXPECT_GT(after.size(), before.size());
    for (const Json& attempt : after) {
        EXPECT_NE(attempt["question"], "N");
    }
}

TEST_F(OwnBanks, APackIsChangedOnlyAsACopy) {
    const Json pack = server.get_json("/api/v1/banks/pack-et/source");
    path = "/api/v1/banks/pack-et";
    EXPECT_EQ(change({{"title", "Mine"}}).verdict(), "403 built_in_bank");

    path = ada.post("/api/v1/new-bank", {{"title", "Mine"}, {"copy_of", "pack-et"}})
               .header("location");

    EXPECT_EQ(change({{"splices", {{{"at", 0}, {"remove", 1}}}}}).json()["graded"], true);
    EXPECT_EQ(texts().size(), pack["questions"].size() - 1);
    EXPECT_EQ(server.get_json("/api/v1/banks/pack-et/source"), pack);
}

TEST_F(OwnBanks, AnEmptyBankOpensNoRoomAndIsNotExported) {
    const Json empty = ada.post("/api/v1/new-bank", {{"title", "Empty"}}).json();

    EXPECT_EQ(ada.post("/api/v1/rooms", {{"game", "doors"}, {"bank", empty["id"]}}).verdict(),
              "422 no_questions");
    EXPECT_EQ(ada.get("/api/v1/banks/" + empty["id"].get<std::string>() + "/export?format=gift")
                  .verdict(),
              "422 no_questions");
}

TEST_F(OwnBanks, EachExportCarriesItsPictureToAnotherSchool) {
    const HttpReply picture = add_picture(png_file());
    change(inserting(asking("Bars?", picture.json()["picture"])));
    change({{"title", "Õ\"; x=\r\n/"}});
    const Json source = server.get_json(path + "/source");

    for (const std::string format : {"gift", "xlsx", "archive"}) {
        const HttpReply file = ada.get(path + "/export?format=" + format);
        const ServerUnderTest other;
        const Json arrived =
            other.get_json("/api/v1/banks/" + other.upload("file", file.body) + "/source");
        const HttpReply shown = other.anonymous().get(picture.header("location"));

        EXPECT_NE(file.header("content-disposition").find("''%C3%95-%3B%20x%3D%20-."),
                  std::string::npos);
        EXPECT_EQ(arrived["questions"], source["questions"]) << format;
        EXPECT_EQ(arrived["title"], source["title"]);
        EXPECT_EQ(shown.header("content-type"), "image/png");
        EXPECT_EQ(shown.body, ada.get(picture.header("location")).body);
    }
    EXPECT_EQ(ada.get(path + "/export?format=pdf").verdict(), "400 bad_request");
}

TEST_F(OwnBanks, APictureLastsWhileARoomShowsItAndGoesWithItsLastBank) {
    const HttpReply played = add_picture(png_file(40, 40, 1));
    const HttpReply unplayed = add_picture(png_file(40, 40, 2));
    change(inserting(asking("Played?", played.json()["picture"])));
    server.open_room({{"game", "doors"}, {"bank", bank}});
    change(inserting(asking("Unplayed?", unplayed.json()["picture"])));

    ada.call("DELETE", path);

    EXPECT_EQ(ada.get(played.header("location")).status, 200);
    EXPECT_EQ(ada.get(unplayed.header("location")).verdict(), "404 not_found");
    EXPECT_EQ(add_picture("<svg/>").verdict(), "422 bad_picture");
}

TEST_F(OwnBanks, AnotherTeacherCanNeitherReadNorChangeNorCopyOne) {
    const Caller bo = server.bearer(server.create_token("Bo"));
    const Json changes{{"revision", server.get_json(path)["revision"]}, {"title", "Bo's"}};

    EXPECT_EQ(bo.get(path + "/source").verdict(), "404 no_such_bank");
    EXPECT_EQ(bo.get(path + "/export?format=gift").verdict(), "404 no_such_bank");
    EXPECT_EQ(bo.call("PATCH", path, changes.dump()).verdict(), "404 no_such_bank");
    EXPECT_EQ(bo.post("/api/v1/new-bank", {{"title", "X"}, {"copy_of", bank}}).verdict(),
              "404 no_such_bank");
}

} // namespace
} // namespace chalkade::test
