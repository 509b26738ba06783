// A socket on another loop than its server's, which listens on a beat.
#include "tests/server/net/connections.hpp"

#include <future>

namespace chalkade::net {
namespace {

class AMovedSocket : public Connections {
protected:
    void TearDown() override {
        Connections::TearDown();
        home.stop();
        home_thread.join();
    }

    /// It echoes, and says whether it did so on its home's thread.
    void open() {
        serve([this](const std::shared_ptr<Exchange>& exchange) {
            const auto opened = [this](const std::shared_ptr<Peer>& peer) {
                const auto echo = [this, socket = peer.get()](ByteView message) {
                    at_home = std::this_thread::get_id() == home_thread.get_id();
                    socket->send({message.begin(), message.end()});
                };
                return SocketEvents{echo, [] {}};
            };
            exchange->open_socket(opened, &home);
        });
        ASSERT_EQ(test::ask_for_socket(client, "/").status, 101);
    }

    void run_at_home(const Task& task) {
        const auto done = std::make_shared<std::promise<void>>();
        home.post([=] {
            task();
            done->set_value();
        });
        done->get_future().wait();
    }

    EventLoop home;
    std::atomic<bool> at_home = false;
    std::thread home_thread{[this] { home.run(); }};
};

TEST_F(AMovedSocket, IsServedAndCountedThere) {
    home.listen_on_beat(10);
    open();

    send_message("hello");

    EXPECT_EQ(test::read_frame(client), "hello");
    EXPECT_TRUE(at_home);
    // The write is counted by its completion, which the first of these can overtake.
    run_at_home([] {});
    run_at_home([] {});
    EXPECT_EQ(home.traffic().open_sockets, 1);
    EXPECT_EQ(home.traffic().messages_received, 1U);
    // A client's frame has a mask of four bytes as well.
    EXPECT_EQ(home.traffic().bytes_received, 2U + 4 + 5);
    EXPECT_EQ(home.traffic().bytes_sent, 2U + 5);
    EXPECT_EQ(loop.traffic().open_sockets, 0);
}

TEST_F(AMovedSocket, HasALoopThatNoBeatKeepsFromItsTasksAndAlarms) {
    open();
    std::promise<void> woken;
    const std::future<void> waking = woken.get_future();
    home.listen_on_beat(1'000'000'000);

    run_at_home([&] {
        home.on_wake([&] { woken.set_value(); });
        home.wake_at(home.now() + 5);
    });

    EXPECT_EQ(waking.wait_for(std::chrono::seconds(90)), std::future_status::ready);
    run_at_home([] {});
}

} // namespace
} // namespace chalkade::net
