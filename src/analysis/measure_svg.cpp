// The arcs as a picture: a small chart for each move, all to one scale, in rows.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <pugixml.hpp>
#include <sstream>

#include "measure_names.hpp"

namespace gambol {
namespace {

using namespace measuring;

// In pixels.
constexpr double page_width = 960, margin = 20, gutter = 24, line_height = 16;
constexpr double narrowest_chart = 208, tallest_chart = 260, finest_grid = 12, largest_metre = 60;
/// Told apart with any colour vision.
constexpr std::array colours{"#d55e00", "#0072b2", "#009e73", "#cc79a7"};
constexpr const char *ink = "#22262e", *faint = "#69707d", *rule = "#e3e6eb";

/// One move: the arc of each measurement that has one.
struct Chart {
    std::string name;
    std::vector<const MoveFigures*> moves{};
    double left = 0, right = 0, top = 0;  ///< In metres, from the take-off.

    double width(double metre) const { return std::max((right - left) * metre, narrowest_chart); }
};

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

std::string pixels(double value) { return fmt::format("{:.1f}", value); }

pugi::xml_node add(pugi::xml_node parent, const char* name, Attributes attributes) {
    pugi::xml_node node = parent.append_child(name);
    for (const auto& [key, value] : attributes) node.append_attribute(key) = value.c_str();
    return node;
}

pugi::xml_node add_text(pugi::xml_node parent, Vec2 at, const std::string& text, const char* colour) {
    const pugi::xml_node node =
        add(parent, "text", {{"x", pixels(at.x)}, {"y", pixels(at.y)}, {"fill", colour}});
    node.text() = printable(text).c_str();
    return node;
}

const char* colour_of(std::size_t index) { return colours.at(index % colours.size()); }

std::vector<Chart> charts_of(std::span<const NamedMeasurement> measurements) {
    std::vector<Chart> charts;
    for (const std::string& name : move_names(measurements)) {
        Chart chart{name};
        for (const NamedMeasurement& each : measurements) {
            const MoveFigures* move = find_move(each.figures, name);
            // An arc that never ends would leave no room for the others.
            if (move != nullptr && (move->arc.empty() || !move->ends)) move = nullptr;
            chart.moves.push_back(move);
            if (move == nullptr) continue;
            chart.left = std::min(chart.left, -each.figures.body_radius);
            chart.top = std::max(chart.top, each.figures.body_height);
            for (const Vec2 point : move->arc) {
                chart.left = std::min(chart.left, point.x);
                chart.right = std::max(chart.right, point.x);
                chart.top = std::max(chart.top, point.y);
            }
        }
        if (chart.top > 0) charts.push_back(std::move(chart));
    }
    return charts;
}

class Picture {
public:
    Picture(std::span<const NamedMeasurement> measurements, std::span<const Chart> charts)
        : measurements_(measurements) {
        for (const Chart& chart : charts) {
            // Two of the widest fit in a row.
            const double widest = (page_width - 2 * margin - gutter) / 2 - 1;
            metre_ = std::min({metre_, widest / (chart.right - chart.left), tallest_chart / chart.top});
        }
        // 1, 2, 5, 10 and so on.
        for (int step = 0; square_ * metre_ < finest_grid; ++step) square_ *= step % 3 == 1 ? 2.5 : 2;

        svg_ = add(
            document_.root(), "svg",
            {{"xmlns", "http://www.w3.org/2000/svg"}, {"font-family", "sans-serif"}, {"font-size", "12"}});
        add(svg_, "title", {}).text() = "The arc of each move, to scale";
        add(svg_, "rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "white"}});
        add_legend();
        while (!charts.empty()) charts = charts.subspan(add_row(charts));
    }

    std::string text() {
        svg_.append_attribute("width") = pixels(page_width).c_str();
        svg_.append_attribute("height") = pixels(bottom_).c_str();
        svg_.append_attribute("viewBox") = fmt::format("0 0 {} {}", page_width, pixels(bottom_)).c_str();
        std::ostringstream stream;
        document_.save(stream, " ");
        return stream.str();
    }

private:
    void add_legend() {
        for (std::size_t index = 0; index < measurements_.size(); ++index) {
            pugi::xml_node name =
                add_text(svg_, {margin, bottom_ += line_height}, measurements_[index].name, colour_of(index));
            name.append_attribute("font-weight") = "bold";
            name.append_attribute("font-size") = "14";
        }
        add_text(svg_, {margin, bottom_ += line_height},
                 fmt::format(
                     "The path of the feet, and the body at take-off. A square is {} m. Dashes lead up to a "
                     "move that begins in the air.",
                     square_),
                 faint);
        bottom_ += gutter;
    }

    /// Gives how many fitted. They stand on one line.
    std::size_t add_row(std::span<const Chart> charts) {
        std::size_t count = 0;
        double tallest = 0, lines = 0;
        for (double x = margin; count < charts.size(); x += charts[count++].width(metre_) + gutter) {
            if (count > 0 && x + charts[count].width(metre_) > page_width - margin) break;
            tallest = std::max(tallest, charts[count].top * metre_);
        }
        double x = margin;
        for (const Chart& chart : charts.first(count)) {
            const pugi::xml_node group = add(
                svg_, "g", {{"transform", fmt::format("translate({:.1f} {:.1f})", x, bottom_ + tallest)}});
            add_grid(group, chart);
            lines = std::max(lines, add_moves(group, chart));
            x += chart.width(metre_) + gutter;
        }
        bottom_ += tallest + lines * line_height + gutter;
        return count;
    }

    void add_grid(pugi::xml_node group, const Chart& chart) const {
        const double width = chart.width(metre_), height = chart.top * metre_, side = square_ * metre_;
        const double first = std::fmod(-chart.left * metre_, side);
        std::string lines;
        for (int line = 0; first + line * side <= width; ++line)
            lines += fmt::format("M{:.1f} 0V{:.1f}", first + line * side, -height);
        for (int line = 1; line * side <= height; ++line)
            lines += fmt::format("M0 {:.1f}H{:.1f}", -line * side, width);
        add(group, "path", {{"d", lines}, {"stroke", rule}});
        add(group, "path", {{"d", fmt::format("M0 0H{:.1f}", width)}, {"stroke", faint}});
    }

    pugi::xml_node add_arc(pugi::xml_node group, const Chart& chart, std::span<const Vec2> arc,
                           const char* colour) const {
        std::string points;
        for (const Vec2 point : arc)
            points += fmt::format("{:.1f},{:.1f} ", (point.x - chart.left) * metre_, -point.y * metre_);
        return add(group, "polyline",
                   {{"points", points}, {"fill", "none"}, {"stroke", colour}, {"stroke-linejoin", "round"}});
    }

    /// Gives the lines of text under the chart.
    double add_moves(pugi::xml_node group, const Chart& chart) const {
        double lines = 1;
        add_text(group, {0, line_height}, chart.name, ink).append_attribute("font-weight") = "bold";
        for (std::size_t index = 0; index < chart.moves.size(); ++index) {
            const MoveFigures* move = chart.moves[index];
            if (move == nullptr) continue;
            const char* const colour = colour_of(index);
            const double radius = measurements_[index].figures.body_radius * metre_;
            const double height = measurements_[index].figures.body_height * metre_;
            add(group, "rect",
                {{"x", pixels(-chart.left * metre_ - radius)},
                 {"y", pixels(-height)},
                 {"width", pixels(2 * radius)},
                 {"height", pixels(height)},
                 {"rx", pixels(radius)},
                 {"fill", colour},
                 {"opacity", "0.2"}});
            const std::span<const Vec2> arc = move->arc;
            const std::size_t begin = std::min(move->lead_in, arc.size() - 1);
            if (begin > 0)
                add_arc(group, chart, arc.first(begin + 1), colour).append_attribute("stroke-dasharray") =
                    "3 3";
            add_arc(group, chart, arc.subspan(begin), colour).append_attribute("stroke-width") = "2";
            add_text(
                group, {0, ++lines * line_height},
                fmt::format("{:.2f} m up, {:.2f} m on, {:.2f} s", move->height, move->distance, move->time),
                colour);
        }
        return lines;
    }

    std::span<const NamedMeasurement> measurements_;
    pugi::xml_document document_;
    pugi::xml_node svg_;
    double metre_ = largest_metre;  ///< In pixels.
    double square_ = 1;             ///< Of the grid, in metres.
    double bottom_ = margin / 2;    ///< Of what is drawn so far.
};

}  // namespace

std::string measurement_svg(std::span<const NamedMeasurement> measurements) {
    return Picture(measurements, charts_of(measurements)).text();
}

}  // namespace gambol
