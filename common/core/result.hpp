#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace chalkade {

/// An expected failure.
struct Error {
    /// Stable snake_case, for programs and translations.
    std::string code;
    /// A plain English sentence that names the cause.
    std::string message;

    bool operator==(const Error&) const = default;
};

/// A value, or the reason why there is none. Test it before reading it.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::move(value)) {}
    Result(Error error) : state_(std::move(error)) {}

    bool ok() const { return state_.index() == 0; }
    explicit operator bool() const { return ok(); }

    T& operator*() & { return std::get<0>(state_); }
    const T& operator*() const& { return std::get<0>(state_); }
    T operator*() && { return std::get<0>(std::move(state_)); }
    T* operator->() { return &std::get<0>(state_); }
    const T* operator->() const { return &std::get<0>(state_); }
    const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<T, Error> state_;
};

/// Success (`return {};`), or the reason for a failure.
template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : error_(std::move(error)) {}

    bool ok() const { return !error_.has_value(); }
    explicit operator bool() const { return ok(); }
    const Error& error() const { return error_.value(); }

private:
    std::optional<Error> error_;
};

} // namespace chalkade
