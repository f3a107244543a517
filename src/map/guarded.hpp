// The edge of the library: no exception gets past it.
#pragma once

#include "map/refusal.hpp"

#include <ledge/base/result.hpp>

#include <exception>
#include <new>
#include <string>

namespace ledge::detail {

/// What `read` gives, or what it threw as an error in the file at `path`.
template <class Value, class Read>
Result<Value> guarded(const std::string& path, const Read& read) {
    try {
        return read();
    } catch (const Refusal& refusal) {
        return refusal.why;
    } catch (const std::bad_alloc&) {
        return Diagnostic{path, 0, "there is not enough memory to load it"};
    } catch (const std::exception& error) {
        return Diagnostic{path, 0, std::string("could not be loaded: ") + error.what()};
    } catch (...) {
        return Diagnostic{path, 0, "could not be loaded: the file reader threw an exception"};
    }
}

} // namespace ledge::detail
