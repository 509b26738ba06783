#include "server/api/sign_in_queue.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"

#include <algorithm>

namespace chalkade::api {
namespace {

/// Cut to more than any real name, so that made-up ones can't fill the memory.
std::string account_key(const std::string& name) {
    return fold_for_comparison(name).substr(0, 4 * limits::name_characters);
}

} // namespace

std::size_t FailedSignIns::failures_of(const Streaks& streaks, const std::string& key, Millis now) {
    const auto found = streaks.find(key);
    const bool recent = found != streaks.end() && now - found->second.latest < remembered_for;
    return recent ? found->second.failures : 0;
}

Millis FailedSignIns::delay_for(const std::string& address, const std::string& name,
                                Millis now) const {
    const std::size_t failures = std::max(failures_of(by_address_, address, now),
                                          failures_of(by_account_, account_key(name), now));
    if (failures < free_failures) {
        return 0;
    }
    const std::size_t doublings = std::min<std::size_t>(failures - free_failures, 16);
    return std::min(first_delay << doublings, longest_delay);
}

void FailedSignIns::note(const std::string& address, const std::string& name, Millis now) {
    const auto lengthen = [now](Streaks& streaks, const std::string& key) {
        std::erase_if(streaks, [now](const auto& item) {
            return now - item.second.latest >= remembered_for;
        });
        Streak& streak = streaks[key];
        streak = {streak.failures + 1, now};
    };
    lengthen(by_address_, address);
    lengthen(by_account_, account_key(name));
}

bool SignInQueue::enter(const std::string& address, const std::string& name, Check check) {
    Line& line = lines_[address];
    if (line.waiting >= limits::waiting_sign_ins_per_address) {
        return false;
    }
    ++line.waiting;
    loop_.after(failed_.delay_for(address, name, loop_.now()),
                [this, &line, address, entry = Entry{name, std::move(check)}] {
                    line.ready.push_back(entry);
                    if (line.ready.size() == 1) {
                        check_front(address);
                    }
                });
    return true;
}

void SignInQueue::check_front(const std::string& address) {
    passwords_.run([this, &loop = loop_, address, check = lines_[address].ready.front().check] {
        const bool wrong = check();
        loop.post([this, address, wrong] { finish_front(address, wrong); });
    });
}

void SignInQueue::finish_front(const std::string& address, bool wrong) {
    const std::string& name = lines_[address].ready.front().name;
    if (wrong) {
        failed_.note(address, name, loop_.now());
    }
    if (wrong && failed_.delay_for(address, name, loop_.now()) > 0) {
        loop_.after(rest, [this, address] { move_up(address); });
    } else {
        move_up(address);
    }
}

void SignInQueue::move_up(const std::string& address) {
    Line& line = lines_[address];
    line.ready.pop_front();
    if (--line.waiting == 0) {
        lines_.erase(address);
    } else if (!line.ready.empty()) {
        check_front(address);
    }
}

} // namespace chalkade::api
