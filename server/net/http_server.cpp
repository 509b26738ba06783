#include "server/net/http_server.hpp"

#include "server/net/http_connection.hpp"
#include "server/net/log.hpp"

#include <boost/asio/steady_timer.hpp>
#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>

namespace chalkade::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

class Listener final : public HttpServer {
public:
    Listener(EventLoop& loop, const ConnectionLimits& bounds)
        : acceptor_(loop.context()), pause_(loop.context()),
          service_(std::make_shared<HttpService>(HttpService{loop, bounds})) {}
    ~Listener() override { service_->handler = nullptr; }

    /// Throws `boost::system::system_error`.
    void open(const Endpoint& wanted) {
        const tcp::endpoint endpoint(asio::ip::make_address(wanted.address), wanted.port);
        acceptor_.open(endpoint.protocol());
        acceptor_.set_option(tcp::acceptor::reuse_address(true));
        acceptor_.bind(endpoint);
        acceptor_.listen();
        endpoint_ = {wanted.address, acceptor_.local_endpoint().port()};
    }

    Endpoint endpoint() const override { return endpoint_; }
    std::size_t connections() const override { return service_->places->taken(); }
    bool busy() const override { return service_->activity.use_count() > 1; }

    void start(Handler handler) override {
        service_->handler = std::move(handler);
        accept();
    }

    void stop() override {
        service_->handler = nullptr;
        error_code ignored;
        acceptor_.close(ignored);
    }

private:
    void accept() {
        acceptor_.async_accept([this](error_code failure, TcpSocket socket) {
            if (!failure) {
                accept();
                serve_connection(std::move(socket), service_);
            } else if (acceptor_.is_open()) {
                // Most likely there are no descriptors left, and trying at once would spin.
                log::warn("Can't take a connection: " + failure.message());
                pause_.expires_after(std::chrono::seconds(1));
                pause_.async_wait([this](error_code /*never_cancelled*/) { accept(); });
            }
        });
    }

    asio::basic_socket_acceptor<tcp, Executor> acceptor_;
    asio::steady_timer pause_;
    Endpoint endpoint_;
    std::shared_ptr<HttpService> service_;
};

} // namespace

std::size_t connections_that_fit() {
    constexpr std::size_t spare = 64;
    rlimit files{.rlim_cur = 1024};
    ::getrlimit(RLIMIT_NOFILE, &files);
    return std::max<std::size_t>(files.rlim_cur, 2 * spare) - spare;
}

Result<std::unique_ptr<HttpServer>> HttpServer::listen(EventLoop& loop, const Endpoint& endpoint,
                                                       const ConnectionLimits& bounds) {
    auto listener = std::make_unique<Listener>(loop, bounds);
    try {
        listener->open(endpoint);
    } catch (const boost::system::system_error& failure) {
        if (failure.code() == asio::error::address_in_use) {
            return Error{"port_busy",
                         fmt::format("Can't listen on {}: port {} is already in use. Stop the "
                                     "program that has it, or choose another port with --listen.",
                                     endpoint.text(), endpoint.port)};
        }
        const bool reserved = failure.code() == asio::error::access_denied;
        return Error{"listen_failed",
                     fmt::format("Can't listen on {}: {}.{}", endpoint.text(),
                                 failure.code().message(),
                                 reserved ? " A port below 1024 needs a proxy in front." : "")};
    }
    return std::unique_ptr<HttpServer>(std::move(listener));
}

} // namespace chalkade::net
