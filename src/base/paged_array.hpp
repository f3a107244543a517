// A sparse array for state that snapshots share. See page_table.hpp.
#pragma once

#include "base/page_table.hpp"

#include <array>
#include <cstddef>

namespace ledge::detail {

template <class Value, std::size_t PerPage>
class PagedArray {
public:
    /// Null, or a default value, if it was never written.
    [[nodiscard]] const Value* find(std::size_t index) const {
        const Page* page = pages_.find(column_of(index), row_of(index));
        return page ? &(*page)[index % PerPage] : nullptr;
    }

    /// One that has been written.
    const Value& operator[](std::size_t index) const { return *find(index); }

    Value& writable(std::size_t index) {
        return pages_.writable(column_of(index), row_of(index))[index % PerPage];
    }

    /// Visits each that has been written, and some default values.
    template <class Visit>
    void each(const Visit& visit) const {
        pages_.each(PageTable<Page>::everywhere,
                    [&](std::int64_t /*column*/, std::int64_t /*row*/, const Page& page) {
                        for (const Value& value : page) visit(value);
                    });
    }

private:
    using Page = std::array<Value, PerPage>;
    static constexpr std::size_t pages_across = 48;

    static std::int64_t column_of(std::size_t index) {
        return static_cast<std::int64_t>(index / PerPage % pages_across);
    }
    static std::int64_t row_of(std::size_t index) {
        return static_cast<std::int64_t>(index / PerPage / pages_across);
    }

    PageTable<Page> pages_;
};

} // namespace ledge::detail
