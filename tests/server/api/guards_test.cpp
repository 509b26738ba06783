#include "server/api/sign_in_queue.hpp"
#include "server/api/trust.hpp"

#include <gtest/gtest.h>

namespace chalkade::api {
namespace {

using Headers = decltype(net::HttpRequest::headers);

// These addresses are only text: nothing here opens a connection.
constexpr const char* server_address = "192.0.2.1";
constexpr const char* pupil_address = "192.0.2.77";
constexpr const char* proxy_address = "192.0.2.2";

const TrustPolicy behind_proxy = {.proxies = {proxy_address},
                                  .public_url = "https://games.example"};

net::HttpRequest from(const char* peer, Headers headers = {}) {
    headers.emplace("host", "192.0.2.1:8080");
    return {.headers = headers, .peer_address = peer, .own_address = server_address};
}

std::string verdict(const TrustPolicy& policy, const net::HttpRequest& request) {
    const Result<void> admitted = admit_teacher(policy, request);
    return admitted ? "ok" : admitted.error().code;
}

TEST(Trust, ByDefaultOnlyThisMachineReachesTheTeachersRoutes) {
    EXPECT_EQ(verdict({}, from("127.0.0.1")), "ok");
    EXPECT_EQ(verdict({}, from("::1", {{"host", "[::1]:8080"}})), "ok");
    EXPECT_EQ(verdict({}, from(server_address)), "ok");
    EXPECT_EQ(verdict({}, from(pupil_address)), "untrusted_network");
    EXPECT_EQ(verdict({}, from(pupil_address, {{"host", "localhost"}})), "untrusted_network");
}

TEST(Trust, TheConfigurationCanOpenThemButHostsAreStillChecked) {
    const TrustPolicy open = {.open_to_network = true, .host_names = {"laptop.example"}};

    EXPECT_EQ(verdict(open, from(pupil_address)), "ok");
    EXPECT_EQ(verdict(open, from(pupil_address, {{"host", "Laptop.example:8080"}})), "ok");
    EXPECT_EQ(verdict(open, from(pupil_address, {{"host", "other.example"}})), "bad_host");
    EXPECT_EQ(verdict(open, from(pupil_address, {{"host", ""}})), "bad_host");
}

TEST(Trust, OnlyTheNamedProxyIsBelievedAndOnlyOverTls) {
    Headers headers = {{"host", "games.example"},
                       {"x-forwarded-proto", "https"},
                       {"x-forwarded-for", "127.0.0.1, 198.51.100.9"}};

    EXPECT_EQ(verdict(behind_proxy, from(proxy_address, headers)), "ok");
    EXPECT_EQ(visitor_of(behind_proxy, from(proxy_address, headers)).address, "198.51.100.9");
    EXPECT_EQ(verdict(behind_proxy, from(pupil_address, headers)), "untrusted_network");
    EXPECT_EQ(visitor_of(behind_proxy, from(pupil_address, headers)).address, pupil_address);
    headers["x-forwarded-proto"] = "https, http";
    EXPECT_EQ(verdict(behind_proxy, from(proxy_address, headers)), "untrusted_network");
}

TEST(Trust, PupilsComeFromAnywhereButNotFromAnotherSitesPage) {
    const auto admitted = [](const Headers& headers) {
        return admit_pupil(behind_proxy, from(pupil_address, headers)).ok();
    };

    EXPECT_TRUE(admitted({}));
    EXPECT_TRUE(admitted({{"origin", "http://192.0.2.1:8080"}}));
    EXPECT_TRUE(admitted({{"origin", "https://games.example"}}));
    EXPECT_TRUE(admitted({{"origin", "https://b.example"}, {"x-forwarded-host", "b.example"}}));
    EXPECT_TRUE(admitted({{"origin", "https://b.example:8443"}, {"host", "b.example"}}));
    EXPECT_FALSE(admitted({{"origin", "http://b.example:81"}, {"host", "b.example:8080"}}));
    EXPECT_FALSE(admitted({{"origin", "https://other.example"}}));
    EXPECT_FALSE(admitted({{"origin", "null"}}));
}

TEST(FailedSignIns, TheDelayDoublesFromTheThirdFailureAndStopsAtFourSeconds) {
    FailedSignIns failed;
    std::vector<Millis> delays;

    for (int guess = 0; guess < 100; ++guess) {
        delays.push_back(failed.delay_for(pupil_address, "Ada", 0));
        failed.note(pupil_address, "Ada", 0);
    }

    EXPECT_EQ(std::vector(delays.begin(), delays.begin() + 9),
              std::vector<Millis>({0, 0, 0, 250, 500, 1000, 2000, 4000, 4000}));
    EXPECT_EQ(delays.back(), 4000);
}

TEST(FailedSignIns, CountByAddressAndByAccountForAQuarterOfAnHour) {
    FailedSignIns failed;
    for (int guess = 0; guess < 3; ++guess) {
        failed.note(pupil_address, "Ada", 0);
    }

    EXPECT_EQ(failed.delay_for(pupil_address, "Bo", 0), 250);
    EXPECT_EQ(failed.delay_for(server_address, " ADA", 0), 250);
    EXPECT_EQ(failed.delay_for(server_address, "Bo", 0), 0);
    EXPECT_EQ(failed.delay_for(pupil_address, "Ada", 15 * 60'000), 0);
}

TEST(SignInQueue, ABusyAddressIsBoundedAndHoldsUpAnotherByOneTurn) {
    net::EventLoop loop;
    std::size_t guesses = 0;
    std::size_t guesses_before_teacher = 0;
    net::Workers passwords(1);
    SignInQueue queue(loop, passwords);
    const auto guess = [&] {
        ++guesses;
        return true;
    };

    for (int entered = 0; entered < 64; ++entered) {
        ASSERT_TRUE(queue.enter(pupil_address, "Ada", guess));
    }
    EXPECT_FALSE(queue.enter(pupil_address, "Ada", guess));
    ASSERT_TRUE(queue.enter(server_address, "Ada", [&] {
        guesses_before_teacher = guesses;
        loop.post([&] { loop.stop(); });
        return false;
    }));
    loop.run();

    EXPECT_EQ(guesses_before_teacher, 1U);
}

TEST(SignInQueue, GuessesThatComeTogetherAreStillCheckedAQuarterOfASecondApart) {
    net::EventLoop loop;
    std::vector<Millis> checked_at;
    net::Workers passwords(1);
    SignInQueue queue(loop, passwords);

    for (int entered = 0; entered < 5; ++entered) {
        ASSERT_TRUE(queue.enter(pupil_address, "Ada", [&] {
            checked_at.push_back(net::steady_now());
            if (checked_at.size() == 5) {
                loop.post([&] { loop.stop(); });
            }
            return true;
        }));
    }
    loop.run();

    EXPECT_GE(checked_at[4] - checked_at[2], 2 * 250);
}

} // namespace
} // namespace chalkade::api
