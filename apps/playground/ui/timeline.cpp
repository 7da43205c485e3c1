#include "ui/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/theme.hpp"

namespace gambol::playground {
namespace {

constexpr double shortest_span = 1, longest_span = 30, span_per_notch = 0.8;
/// A longer plot skips ticks, so that its cost has a bound.
constexpr Ticks most_points = 400;

/// How far across the last widget the mouse is.
double mouse_share() {
    return std::clamp((ImGui::GetMousePos().x - ImGui::GetItemRectMin().x) / ImGui::GetItemRectSize().x, 0.0F,
                      1.0F);
}

Ticks share_of(Ticks ticks, double share) {
    return static_cast<Ticks>(std::llround(static_cast<double>(ticks) * share));
}

std::string clock_of(Ticks tick, double rate) {
    const auto hundredths = static_cast<Ticks>(static_cast<double>(tick) * 100 / rate);
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

}  // namespace

void Timeline::show_buttons() {
    Transport& transport = bench_.transport();
    const Session& session = bench_.session();
    const bool has_future = session.tick() < session.end();
    if (transport.mode() == Mode::playing) {
        if (ImGui::Button("❚❚ Pause")) transport.pause();
    } else {
        if (accent_button(has_future ? "▶ Play from here" : "▶ Play")) transport.play();
        if (has_future)
            tip("Takes the controls at this tick, and drops what was recorded after it. Your tuning stays.");
    }
    ImGui::SameLine();
    if (transport.mode() == Mode::watching) {
        if (ImGui::Button("❚❚ Pause")) transport.pause();
    } else {
        if (ImGui::Button("Replay")) transport.watch();
        tip("Shows what was recorded, and drops nothing");
    }
    ImGui::PushButtonRepeat(true);
    for (const auto& [label, step, meaning] :
         {std::tuple{"◀", -1, "A tick back (comma)"}, {"▶##step", 1, "A tick on (full stop)"}}) {
        ImGui::SameLine();
        if (ImGui::Button(label)) transport.step(step);
        tip(meaning);
    }
    ImGui::PopButtonRepeat();
}

void Timeline::show_speeds() {
    ImGui::SameLine(0, em(0.6F));
    ImGui::Dummy({});
    for (const auto& [label, speed] : {std::pair{"1×", 1.0}, {"1/2", 0.5}, {"1/4", 0.25}, {"1/8", 0.125}}) {
        ImGui::SameLine(0, em(0.15F));
        ImGui::PushStyleColor(ImGuiCol_Text, bench_.speed == speed ? ink::accent : ink::faint);
        if (ImGui::Button(label)) bench_.speed = speed;
        ImGui::PopStyleColor();
        tip("Slow motion (T)");
    }
}

void Timeline::show_whole() {
    const Session& session = bench_.session();
    const std::string clock = clock_of(session.tick(), session.recording().rate);
    ImGui::SameLine(0, em(1));
    const float width = ImGui::GetContentRegionAvail().x - width_of(clock) - em(1);
    ImGui::InvisibleButton("whole", {std::max(width, em(2)), ImGui::GetFrameHeight()});
    if (ImGui::IsItemActive()) bench_.transport().seek(share_of(session.end(), mouse_share()));
    tip("The whole recording. Drag to scrub.");

    const ImVec2 low = ImGui::GetItemRectMin(), high = ImGui::GetItemRectMax();
    const float middle = (low.y + high.y) / 2, half = em(0.15F);
    const float now =
        std::lerp(low.x, high.x,
                  static_cast<float>(session.tick()) / static_cast<float>(std::max<Ticks>(session.end(), 1)));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({low.x, middle - half}, {high.x, middle + half}, ink::raised, half);
    list.AddRectFilled({low.x, middle - half}, {now, middle + half}, ink::faint, half);
    list.AddCircleFilled({now, middle}, em(0.42F), ink::text);
    align_right(width_of(clock));
    text(clock);
}

/// The plots scroll only when the tick would leave them, so that they hold still under a scrub.
void Timeline::follow_tick() {
    const Session& session = bench_.session();
    const Ticks now = session.tick();
    span_ = std::max<Ticks>(session.ticks_in(seconds_), 1);
    const bool centres = bench_.transport().mode() == Mode::watching || now < first_ || now > first_ + span_;
    if (centres) first_ = now - std::min(now, span_ / 2);
    first_ = std::min(first_, session.end() - std::min(session.end(), span_));
    if (bench_.transport().mode() == Mode::playing) first_ = now - std::min(now, span_);
}

float Timeline::place_of(const Frame& frame, Ticks tick) const {
    const double share =
        (static_cast<double>(tick) - static_cast<double>(first_)) / static_cast<double>(span_);
    return std::lerp(frame.low.x, frame.high.x, static_cast<float>(share));
}

void Timeline::draw_plot(const Frame& frame, const char* name, const char* unit, Reading reading,
                         double least_span) {
    const Session& session = bench_.session();
    const std::optional<Trial>& trial = bench_.transport().trial();
    const Ticks stride = span_ / most_points + 1;

    // The points hold readings until the range of them all is known.
    points_.clear();
    const auto gather = [&](Ticks from, Ticks to, const auto& sample_at) {
        for (Ticks tick = (std::max(from, first_) + stride - 1) / stride * stride;
             tick <= std::min(to, first_ + span_); tick += stride)
            points_.emplace_back(place_of(frame, tick), static_cast<float>(reading(sample_at(tick))));
    };
    gather(0, session.end(), [&](Ticks tick) { return session.sample(tick); });
    const int recorded = static_cast<int>(points_.size());
    if (trial) {
        gather(trial->first, trial->first + trial->samples.size() - 1,
               [&](Ticks tick) { return trial->samples[tick - trial->first]; });
    }
    if (points_.empty()) return;
    const auto [lowest, highest] = std::ranges::minmax(points_, {}, &ImVec2::y);
    const float bottom = std::floor(lowest.y + 0.01F);
    const float top = std::max(std::ceil(highest.y), bottom + static_cast<float>(least_span));
    for (ImVec2& point : points_)
        point.y =
            std::lerp(frame.high.y - em(0.25F), frame.low.y + em(0.25F), (point.y - bottom) / (top - bottom));

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(frame.low, frame.high, ink::well, em(0.25F));
    list.AddPolyline(points_.data(), recorded, trial ? ink::text : ink::cool, 0, em(0.13F));
    list.AddPolyline(points_.data() + recorded, static_cast<int>(points_.size()) - recorded, ink::accent, 0,
                     em(0.13F));

    const float left = ImGui::GetWindowPos().x + ImGui::GetStyle().WindowPadding.x;
    write_at({left, frame.low.y + em(0.3F)}, name, ink::faint);
    write_at({left, frame.low.y + em(1.3F)},
             fmt::format("{:.2f} {}", reading(session.sample(session.tick())), unit), ink::text, Type::body);
    write_at({frame.high.x + em(0.4F), frame.low.y}, fmt::format("{:.0f}", top), ink::faint);
    write_at({frame.high.x + em(0.4F), frame.high.y - em(0.9F)}, fmt::format("{:.0f}", bottom), ink::faint);
}

void Timeline::draw_strip(const Frame& frame) const {
    const Session& session = bench_.session();
    const Ticks last = std::min(first_ + span_, session.end());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(frame.low, frame.high, ink::well, em(0.25F));
    for (Ticks from = first_, to = from; from < last; from = to) {
        const std::uint16_t state = session.sample(from + 1).state;
        while (to < last && session.sample(to + 1).state == state) ++to;
        const std::string& name = session.states()[state];
        const float left = place_of(frame, from), right = std::max(place_of(frame, to) - 1, left + 1);
        list.AddRectFilled({left, frame.low.y}, {right, frame.high.y}, ink_of_state(state));
        if (width_of(name, Type::small) + em(0.5F) < right - left)
            write_at({left + em(0.3F), frame.low.y + em(0.2F)}, name, ink::well);
    }
    write_at({ImGui::GetWindowPos().x + ImGui::GetStyle().WindowPadding.x, frame.low.y + em(0.2F)},
             fmt::format("tick {}", session.tick()), ink::faint);
}

void Timeline::show_detail() {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(5.8F));
    const ImVec2 room = ImGui::GetContentRegionAvail();
    ImGui::InvisibleButton("detail", {std::max(room.x - em(1.8F), 1.0F), std::max(room.y, 1.0F)});
    if (ImGui::IsItemActive()) bench_.transport().seek(first_ + share_of(span_, mouse_share()));
    if (ImGui::IsItemHovered()) {
        seconds_ = std::clamp(seconds_ * std::pow(span_per_notch, ImGui::GetIO().MouseWheel), shortest_span,
                              longest_span);
    }
    follow_tick();

    const Frame whole{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    const float gap = em(0.3F), strip = whole.high.y - em(1.3F), middle = (whole.low.y + strip) / 2;
    draw_plot(
        {whole.low, {whole.high.x, middle - gap}}, "speed", "m/s",
        [](const Sample& sample) { return double{sample.speed}; }, 4);
    draw_plot(
        {{whole.low.x, middle}, {whole.high.x, strip - gap}},
        bench_.session().has_any_up() ? "off ground" : "height", "m",
        [](const Sample& sample) { return double{sample.height}; }, 2);
    draw_strip({{whole.low.x, strip}, whole.high});
    const float now = place_of(whole, bench_.session().tick());
    ImGui::GetWindowDrawList()->AddLine({now, whole.low.y}, {now, whole.high.y}, ink::text);
}

void Timeline::show() {
    show_buttons();
    show_speeds();
    show_whole();
    show_detail();
}

}  // namespace gambol::playground
