#include "server/net/workers.hpp"

namespace chalkade::net {

Workers::Workers(std::size_t threads) {
    while (threads_.size() < threads) {
        threads_.emplace_back([this] {
            while (const Task task = await_task()) {
                task();
            }
        });
    }
}

Workers::~Workers() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

void Workers::run(Task task, const std::string& line) {
    {
        const std::lock_guard lock(mutex_);
        const auto [entry, is_new] = lines_.try_emplace(line);
        entry->second.push_back(std::move(task));
        if (is_new) {
            turns_.push_back(entry);
        }
    }
    changed_.notify_one();
}

Task Workers::await_task() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return closing_ || !turns_.empty(); });
    if (closing_) {
        return nullptr;
    }
    const Lines::iterator line = turns_.front();
    turns_.pop_front();
    Task task = std::move(line->second.front());
    line->second.pop_front();
    if (line->second.empty()) {
        lines_.erase(line);
    } else {
        turns_.push_back(line);
    }
    return task;
}

} // namespace chalkade::net
