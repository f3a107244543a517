// A move or a walk among full cells, worked out from one window of a bit plane.
//
// It takes any box a few cells across that goes no more than a cell, with nothing but
// full cells near. Its answer is `Mover`'s to the bit, and the tests hold it to that.
#pragma once

#include "collision/contact_list.hpp"
#include "collision/gait.hpp"
#include "collision/grid_view.hpp"

#include <optional>

namespace ledge::detail {

/// The box's cells along one axis, as bits `Stride` apart in a window that starts at `first`.
template <int Stride>
struct CellRun {
    Units first;
    Units next; ///< The place in the window of the cell ahead.
    Units gap;  ///< From the leading edge to that cell.
    Units tail; ///< How far it must go to leave its last cell.
    Units speed;
    CellBits held; ///< The cells that it starts in.
    CellBits last;

    CellRun(const GridAxis& axis, Units start, Units length, Units by) {
        const Units low = axis.index_at(start);
        const Units high = axis.index_at(start + length - 1);
        const Units before = start - axis.start_of(low);
        const Units count = high - low + 1;
        const Units after = count * axis.size() - before - length;
        // Masks, not branches: half of a crowd goes each way, in no order.
        const Units back = by >> 63;
        const Units swap = (before ^ after) & back;
        first = low + back;
        next = count & ~back;
        gap = after ^ swap;
        tail = axis.size() - (before ^ swap);
        speed = (by ^ back) - back;
        held = ((every_cell >> (Stride * (8 - count))) << (Stride & back));
        last = cell(count & back);
    }

    static CellBits cell(Units place) { return CellBits{1} << (Stride * place); }

    [[nodiscard]] CellBits cells(bool left_last, bool entered_next) const {
        return (held & ~(last & all_if(left_last))) | (cell(next) & all_if(entered_next));
    }

private:
    static constexpr CellBits every_cell = Stride == 1 ? 0xff : first_columns(1);
    static CellBits all_if(bool condition) { return 0 - static_cast<CellBits>(condition); }
};

class FullCellMove {
public:
    static constexpr Units most_columns = 4;
    static constexpr Units most_rows = 6;

    static bool suits(const GridAxis& axis, Units length, Units by, Units most) {
        return length <= (most - 1) * axis.size() && std::abs(by) <= axis.size();
    }

    FullCellMove(const GridView& view, GridId id, const Rect& box, Point by)
        : view_(view), id_(id), box_(box), by_(by), x_(view.x(), box.left, box.width(), by.x),
          y_(view.y(), box.top, box.height(), by.y) {}

    static bool suits(const GridView& view, const Rect& box, Point by) {
        return suits(view.x(), box.width(), by.x, most_columns) &&
               suits(view.y(), box.height(), by.y, most_rows);
    }

    struct Outcome {
        CellBits level;   ///< The cells of the floor or ceiling that stopped it.
        CellBits upright; ///< Those of the wall.
        bool level_first;
        bool floor;
        Point moved;
    };

    /// False, with `motion` and `route` untouched, if the case turns out to need more.
    bool run(Gait gait, Layers mask, Motion& motion, Route* route) const {
        const std::optional<Outcome> end = solve(gait, mask);
        if (!end || !note_contacts(end->level, end->upright, end->level_first, motion))
            return false;
        motion.floor = end->floor;
        motion.box = to_pixels(box_ + end->moved);
        motion.unspent = to_pixels(by_ - end->moved);
        if (route) trace(*end, *route);
        return true;
    }

    /// Where it ends, without naming the contacts. Nothing if the case needs more.
    [[nodiscard]] std::optional<Outcome> solve(Gait gait, Layers mask) const {
        const Window window = view_.window(x_.first, y_.first, mask);
        const CellBits full = window.full >> (x_.first & 3);
        const CellBits all_rows = y_.cells(false, true) | CellRun<8>::cell(y_.next + 1);
        const CellBits shaped =
            (window.shaped >> (x_.first & 3)) & (x_.cells(false, true) * all_rows);
        if ((shaped | (full & (x_.held * y_.held))) != 0) return std::nullopt;
        if (gait == Gait::walk && y_.gap > 0 && y_.gap <= flush_gap) return std::nullopt;

        // A cell ahead is entered at gap / speed. These are such times over one denominator.
        const Units x_time = x_.gap * y_.speed;
        const Units y_time = y_.gap * x_.speed;
        const CellBits row_ahead = y_.speed > y_.gap ? full >> (8 * y_.next) : 0;
        const CellBits column_ahead = x_.speed > x_.gap ? full >> x_.next : 0;
        CellBits level = row_ahead & x_.cells(x_.tail * y_.speed <= y_time, x_time < y_time);
        CellBits upright = column_ahead & y_.cells(y_.tail * x_.speed <= x_time, y_time < x_time);
        if (x_time == y_time && (level | upright) == 0 && x_.speed > x_.gap)
            level = row_ahead & CellRun<1>::cell(x_.next); // Point to point.

        // Whichever is met first stops its axis, and the other axis goes on from there.
        const bool level_first = level != 0 && (upright == 0 || y_time <= x_time);
        if (level_first) {
            upright = column_ahead & y_.cells(y_.gap >= y_.tail, false);
        } else if (upright != 0) {
            level = row_ahead & x_.cells(x_.gap >= x_.tail, false);
        }
        const Point distance{upright != 0 ? x_.gap : x_.speed, level != 0 ? y_.gap : y_.speed};
        return Outcome{level, upright, level_first, ends_on_floor(full, distance),
                       directed(distance)};
    }

private:
    /// Of the cells along a face, the one nearest the middle of the box, which has gone `offset`
    /// along the face. -1 if that takes more working out.
    template <int Stride>
    static Units nearest(CellBits cells, const CellRun<Stride>& run, const GridAxis& axis,
                         Units double_centre, Units offset) {
        const Units middle = axis.index_at(((double_centre - 1) >> 1) + offset) - run.first;
        const CellBits at_middle = cells & CellRun<Stride>::cell(middle);
        const CellBits chosen = at_middle != 0 ? at_middle : cells;
        return (chosen & (chosen - 1)) == 0 ? std::countr_zero(chosen) / Stride : -1;
    }

    [[nodiscard]] Contact contact(Vec2 normal, Fraction time, Units column, Units row) const {
        const Cell cell{static_cast<std::int32_t>(x_.first + column),
                        static_cast<std::int32_t>(y_.first + row)};
        return {normal, time.value(), {id_, cell}};
    }

    bool note_contacts(CellBits level, CellBits upright, bool level_first, Motion& motion) const {
        const Fraction x_time{x_.gap, x_.speed};
        const Fraction y_time{y_.gap, y_.speed};
        const Point centre = box_.double_centre();
        Units column = 0;
        Units row = 0;
        if (level != 0) {
            Units offset = sign(by_.x) * x_.gap;
            if (level_first) offset = y_.gap == 0 ? 0 : y_time.of(by_.x);
            column = nearest(level, x_, view_.x(), centre.x, offset);
        }
        if (upright != 0) {
            const Units offset = level_first ? sign(by_.y) * y_.gap : x_time.of(by_.y);
            row = nearest(upright, y_, view_.y(), centre.y, offset);
        }
        if ((column | row) < 0) return false;

        const auto wall = [&] {
            return contact({by_.x < 0 ? 1.0 : -1.0, 0}, x_time, x_.next, row);
        };
        if (upright != 0 && !level_first) ContactList::add(motion.contacts, wall());
        if (level != 0)
            ContactList::add(motion.contacts,
                             contact({0, by_.y < 0 ? 1.0 : -1.0}, y_time, column, y_.next));
        if (upright != 0 && level_first) ContactList::add(motion.contacts, wall());
        motion.wall = upright != 0;
        motion.ceiling = level != 0 && by_.y < 0;
        return true;
    }

    [[nodiscard]] Point directed(Point p) const { return {sign(by_.x) * p.x, sign(by_.y) * p.y}; }

    [[nodiscard]] bool ends_on_floor(CellBits full, Point distance) const {
        const Units crossed = distance.y > y_.gap ? 1 : 0;
        const Units clearance = y_.gap + crossed * view_.y().size() - distance.y;
        const CellBits beneath = (full >> (8 * (y_.next + crossed))) &
                                 x_.cells(distance.x >= x_.tail, distance.x > x_.gap);
        return (by_.y | (flush_gap - clearance)) >= 0 && beneath != 0;
    }

    /// The path bends at the first contact, rounded as `round_contact` does.
    void trace(const Outcome& end, Route& route) const {
        const auto nearest_step = [](Units length, Units gap, Units speed) {
            return (2 * length * gap + speed - 1) / (2 * speed);
        };
        Point bend{};
        if (end.level_first) {
            bend = directed({nearest_step(x_.speed, y_.gap, y_.speed), y_.gap});
        } else if (end.upright != 0) {
            bend = directed({x_.gap, nearest_step(y_.speed, x_.gap, x_.speed)});
        }
        route.add(bend);
        route.add(end.moved - bend);
    }

    GridView view_;
    GridId id_;
    Rect box_;
    Point by_;
    CellRun<1> x_;
    CellRun<8> y_;
};

} // namespace ledge::detail
