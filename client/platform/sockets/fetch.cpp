#include "client/platform/sockets/fetch.hpp"

#include "common/core/limits.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

namespace chalkade {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::chrono::seconds patience(30);

class Fetch : public std::enable_shared_from_this<Fetch> {
public:
    Fetch(asio::io_context& context, std::function<void(Result<Bytes>)> done)
        : resolver_(context), socket_(context), deadline_(context, patience),
          done_(std::move(done)) {
        response_.body_limit(limits::picture_bytes);
    }

    void start(const SocketAddress& address) {
        request_ = {http::verb::get, address.path, 11};
        request_.set(http::field::host, address.authority());
        request_.keep_alive(false);
        deadline_.async_wait([self = shared_from_this()](const error_code& /*cancelled*/) {
            error_code ignored;
            self->resolver_.cancel();
            self->socket_.close(ignored);
        });
        resolver_.async_resolve(
            address.host, address.port,
            [self = shared_from_this()](const error_code& error, const auto& found) {
                if (self->goes_on(error)) {
                    asio::async_connect(self->socket_, found, self->then(&Fetch::write));
                }
            });
    }

private:
    struct Then {
        std::shared_ptr<Fetch> self;
        void (Fetch::*next)();

        template <typename Outcome>
        void operator()(const error_code& error, const Outcome& /*outcome*/) const {
            if (self->goes_on(error)) {
                (*self.*next)();
            }
        }
    };

    Then then(void (Fetch::*next)()) { return {shared_from_this(), next}; }

    bool goes_on(const error_code& error) {
        if (error) {
            end(Error{"fetch_failed", "The server can't be reached: " + error.message()});
        }
        return !error;
    }

    void write() { http::async_write(socket_, request_, then(&Fetch::read)); }
    void read() { http::async_read(socket_, buffer_, response_, then(&Fetch::take)); }

    void take() {
        const unsigned status = response_.get().result_int();
        end(status == 200 ? Result(std::move(response_.get().body()))
                          : Error{status == 404 ? "file_missing" : "fetch_failed",
                                  "The server answered " + std::to_string(status) + "."});
    }

    void end(Result<Bytes> outcome) {
        deadline_.cancel();
        done_(std::move(outcome));
    }

    tcp::resolver resolver_;
    tcp::socket socket_;
    asio::steady_timer deadline_;
    std::function<void(Result<Bytes>)> done_;
    http::request<http::empty_body> request_;
    boost::beast::flat_buffer buffer_;
    http::response_parser<http::vector_body<std::uint8_t>> response_;
};

} // namespace

void start_fetch(asio::io_context& context, const SocketAddress& address,
                 std::function<void(Result<Bytes>)> done) {
    std::make_shared<Fetch>(context, std::move(done))->start(address);
}

} // namespace chalkade
