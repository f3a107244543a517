// A callable that is only borrowed, so passing one never allocates.
#pragma once

#include <concepts>
#include <type_traits>

namespace ledge::detail {

template <class Argument>
class Visitor {
public:
    template <std::invocable<const Argument&> Function>
        requires(!std::same_as<Function, Visitor>)
    Visitor(const Function& function)
        : function_(&function), call_([](const void* target, const Argument& argument) {
              (*static_cast<const Function*>(target))(argument);
          }) {}

    void operator()(const Argument& argument) const { call_(function_, argument); }

private:
    const void* function_;
    void (*call_)(const void*, const Argument&);
};

} // namespace ledge::detail
