#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <string>

namespace chalkade::net {

class Place;

/// Bounds a server's connections without turning a newcomer away, since a whole school is one
/// address: it is the oldest stranger, of the address that has the most, who makes room.
class Places : public std::enable_shared_from_this<Places> {
public:
    Places(std::size_t most, std::size_t most_strangers)
        : most_(most), most_strangers_(most_strangers) {}

    /// A stranger's place. Call it on the network thread, where it may evict another.
    std::unique_ptr<Place> take(std::string address);
    /// Whether so many are kept that the rest are needed for pages and teachers.
    bool nearly_all_kept() const;
    std::size_t taken() const;

private:
    friend class Place;
    /// The oldest first.
    using Line = std::list<Place*>;

    std::function<void()> choose_eviction();

    const std::size_t most_;
    const std::size_t most_strangers_;
    /// A connection can end on a worker's thread, and a WebSocket lives on its room's.
    mutable std::mutex mutex_;
    /// By address. None is empty.
    std::map<std::string, Line> lines_;
    std::size_t strangers_ = 0;
    std::size_t kept_ = 0;
};

/// One connection's, until it is destroyed or evicted.
class Place {
public:
    Place(std::shared_ptr<Places> places, std::string address)
        : places_(std::move(places)), address_(std::move(address)) {}
    Place(const Place&) = delete;
    Place& operator=(const Place&) = delete;
    ~Place();

    /// `close` runs on the network thread, and must see that the connection closes.
    void on_eviction(std::function<void()> close);
    /// It is a seated pupil's or a signed-in teacher's, and is not to be evicted.
    void keep();
    /// It is a stranger's again, and the newest of them.
    void offer();

private:
    friend class Places;
    enum class Standing : unsigned char { none, stranger, kept };

    /// Needs the lock.
    void become(Standing standing);

    const std::shared_ptr<Places> places_;
    const std::string address_;
    std::function<void()> close_;
    Standing standing_ = Standing::none;
    Places::Line::iterator in_line_;
};

} // namespace chalkade::net
