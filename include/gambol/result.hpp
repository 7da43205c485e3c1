// How calls fail. gambol throws nothing: a call that can fail returns its error and changes nothing.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace gambol {

/// One sentence for a person: the place, the cause, and what would be accepted.
struct Error {
    std::string message;
};

/// Prints the error to standard error and aborts.
[[noreturn]] void abort_with(const Error& error);

/// Success, or an error. True on success.
class Status {
public:
    Status() = default;
    Status(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_.has_value(); }

    /// Only for a failure.
    const Error& error() const { return error_.value(); }

private:
    std::optional<Error> error_;
};

/// A value, or an error. True if it holds a value. Taking the value of a failure aborts with its message.
template <class Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : content_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : content_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return content_.index() == 0; }

    const Value& operator*() const& { return *operator->(); }
    Value& operator*() & { return *operator->(); }
    Value operator*() && { return std::move(*operator->()); }

    const Value* operator->() const {
        if (!*this) abort_with(error());
        return std::get_if<0>(&content_);
    }
    Value* operator->() {
        if (!*this) abort_with(error());
        return std::get_if<0>(&content_);
    }

    /// Only for a failure.
    const Error& error() const { return std::get<1>(content_); }

private:
    std::variant<Value, Error> content_;
};

}  // namespace gambol
