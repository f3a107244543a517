// Bad input comes back as a value. Nothing in Ledge throws, prints or exits.
#pragma once

#include <string>
#include <utility>
#include <variant>

namespace ledge {

/// An error or a warning: the file, the place in it, and the cause.
struct Diagnostic {
    std::string file;    ///< UTF-8 path. Empty if the input was no file.
    int line = 0;        ///< From 1. Zero if no one line is at fault.
    std::string message; ///< Names the layer or object, the cause and, if there is one, the remedy.
    /// The kind of a warning, as docs/guesses.md lists them. It may be empty.
    std::string code = {}; // NOLINT(readability-redundant-member-init): it may be left out

    /// All three together: `cave.tmx:41: layer "Ground" has 500 cells, expected 1024`.
    [[nodiscard]] std::string text() const;

    bool operator==(const Diagnostic&) const = default;
};

/// A value, or the reason why there is none. Test it before you take either out.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Diagnostic error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }

    T& operator*() & { return *operator->(); }
    const T& operator*() const& { return *operator->(); }
    T&& operator*() && { return std::move(*operator->()); }

    T* operator->() { return &std::get<0>(state_); }
    const T* operator->() const { return &std::get<0>(state_); }

    [[nodiscard]] const Diagnostic& error() const { return std::get<1>(state_); }

private:
    std::variant<T, Diagnostic> state_;
};

} // namespace ledge
