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

void Workers::run(Task task) {
    {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(std::move(task));
    }
    changed_.notify_one();
}

Task Workers::await_task() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
    if (closing_) {
        return nullptr;
    }
    Task task = std::move(waiting_.front());
    waiting_.pop_front();
    return task;
}

} // namespace chalkade::net
