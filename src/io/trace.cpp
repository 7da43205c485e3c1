#include "gambol/trace.hpp"

#include <csv.h>
#include <fmt/compile.h>
#include <fmt/format.h>

#include <initializer_list>

#include "io/words.hpp"

namespace gambol {
namespace {

// Those after jump, crouch and action are the modules' own.
constexpr std::size_t first_own_button = action_button.index + 1;

/// Adding 0 turns -0 into 0.
void append_numbers(std::string& text, std::initializer_list<double> numbers) {
    for (const double number : numbers) append_number(text += ',', number + 0.0);
}

void append_vector(std::string& text, Vec3 vector) { append_numbers(text, {vector.x, vector.y, vector.z}); }

void append_flag(std::string& text, bool flag) { (text += ',') += flag ? '1' : '0'; }

void append_buttons(std::string& text, const Input& input, std::size_t first, std::size_t end) {
    for (std::size_t button = first; button < end; ++button)
        append_flag(text, (input.held() >> button & 1U) != 0);
}

std::string in_csv_quotes(std::string_view cell) {
    std::string written(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
    csv_write(written.data(), written.size(), cell.data(), cell.size());
    return written;
}

void append_events(std::string& text, std::span<const Event> events, Character character) {
    std::string names;
    for (const Event& event : events) {
        if (event.character != character) continue;
        if (!names.empty()) names += '+';
        names += event.name;
    }
    text += ',';
    // A module may call its events anything.
    text += names.find_first_of(",\"") == std::string::npos ? names : in_csv_quotes(names);
}

void append_view(std::string& text, const View& view, TraceUnits units) {
    append_vector(text, view.position / units.length);
    append_vector(text, view.forward);
    append_vector(text, view.up);
    append_numbers(text, {view.field_of_view, view.fade});
}

/// Counted from 1, as a level's errors count them.
void append_planet(std::string& text, Planet planet) {
    text += ',';
    if (!planet) return;
    const bool is_field = planet.piece == Planet::of_field;
    text += fmt::format("{}_{}", is_field ? "field" : "body", planet.index + 1);
    if (!is_field && planet.piece > 0) text += fmt::format("_piece_{}", planet.piece + 1);
}

}  // namespace

TraceUnits native_units(const Moveset& moveset, double rate) {
    const double length = moveset.scale().length_unit;
    return {length, length * rate};
}

std::string TraceFormat::header() const {
    std::string text =
        "tick,move_x,move_z,jump,crouch,action,state,grounded,x,y,z,vx,vy,vz,facing,up_x,up_y,up_z,events,"
        "look_x,look_y";
    for (const std::string& button : moveset_.buttons().subspan(first_own_button)) text += ',' + button;
    if (extras_.turn) text += ",turn_x,turn_y,recentre";
    if (extras_.view) text += ",view_heading,view_pitch";
    if (extras_.camera) {
        text +=
            ",camera_x,camera_y,camera_z,camera_forward_x,camera_forward_y,camera_forward_z,"
            "camera_up_x,camera_up_y,camera_up_z,camera_field_of_view,camera_fade";
    }
    if (extras_.planet) text += ",planet";
    if (has_health_) text += ",health,coins,powers";
    return text + '\n';
}

Status TraceFormat::append_row(std::string& text, const World& world, Character character,
                               const Input& input) const {
    const Result<Report> report = world.report(character);
    if (!report) return report.error();
    const Result<View> view = extras_.camera ? world.view(*extras_.camera) : View{};
    if (!view) return view.error();
    text += fmt::format_int(world.tick()).c_str();
    append_numbers(text, {input.move.x, input.move.y});
    append_buttons(text, input, 0, first_own_button);
    text += ',';
    text += report->state;
    append_flag(text, report->grounded);
    append_vector(text, report->position / units_.length);
    append_vector(text, report->velocity / units_.speed);
    append_numbers(text, {report->facing});
    append_vector(text, report->up);
    append_events(text, world.events(), character);
    append_numbers(text, {input.look.x, input.look.y});
    append_buttons(text, input, first_own_button,
                   std::min<std::size_t>(moveset_.buttons().size(), most_buttons));
    if (extras_.turn) {
        append_numbers(text, {input.turn.x, input.turn.y});
        append_flag(text, input.recentre);
    }
    if (extras_.view) append_numbers(text, {input.view_heading, input.view_pitch});
    if (extras_.camera) append_view(text, *view, units_);
    if (extras_.planet) append_planet(text, report->planet);
    if (has_health_) {
        const Result<Vitals> vitals = world.vitals(character);
        text += vitals ? fmt::format(FMT_COMPILE(",{},{},"), vitals->health, vitals->coins) : ",,,";
        text += names_of(report->powers);
    }
    text += '\n';
    return {};
}

}  // namespace gambol
