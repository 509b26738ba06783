#include "client/platform/sdl/worker.hpp"

namespace chalkade {

Worker::~Worker() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Worker::add(Job job) {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
    changed_.notify_all();
}

void Worker::deliver() {
    std::deque<Sequel> ready;
    {
        const std::lock_guard lock(mutex_);
        ready.swap(sequels_);
    }
    for (const Sequel& sequel : ready) {
        sequel();
    }
}

void Worker::wait_until_idle() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty(); });
}

void Worker::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) {
            return;
        }
        const Job job = std::move(jobs_.front());
        lock.unlock();
        Sequel sequel = job();
        lock.lock();
        jobs_.pop_front();
        if (sequel) {
            sequels_.push_back(std::move(sequel));
        }
        changed_.notify_all();
    }
}

} // namespace chalkade
