#include "collision/host_casts.hpp"

#include <utility>

#include "collision/cast_path.hpp"
#include "collision/host_faces.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

/// A cast goes a stretch at a time, since the box round a long slanting one would hold half the level. This
/// is a stretch's length in metres, unless there would be too many.
constexpr double usual_stretch = 2, most_stretches = 256;

/// Of the distance from the body's origin, and in metres: more than floats round a box by.
constexpr double box_slack = 1e-5;

struct Span {
    double from = 0, to = 0;
};

/// The distances along a ray at which it is within a box. `from` is past `to` if it never is.
Span span_within(const Box& box, Vec3 start, Vec3 along, double whole) {
    Span span{0, whole};
    for (double Vec3::*axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const double low = box.low.*axis - start.*axis, high = box.high.*axis - start.*axis;
        if (along.*axis != 0) {
            span.from = std::max(span.from, std::min(low / along.*axis, high / along.*axis));
            span.to = std::min(span.to, std::max(low / along.*axis, high / along.*axis));
        } else if (low > 0 || high < 0) {
            return {1, 0};
        }
    }
    return span;
}

Box with_slack(const Box& box, double radius) {
    return grown(box, radius + box_slack * (1 + length(upper(absolute(box.low), absolute(box.high)))));
}

/// In the body's own space.
class Search final : public Sink<HostTriangle> {
public:
    Search(const HostWorld& host, const HostBody& body, const Cast& cast)
        : host_(&host), body_(&body), cast_(cast), path_(cast) {}

    void look_between(Vec3 from, Vec3 to) {
        const Box box = with_slack({lower(from, to), upper(from, to)}, cast_.radius);
        low_ = to_floats(box.low);
        high_ = to_floats(box.high);
        host_->find_triangles(body_->id, box, *this);
    }

    void take(std::span<const HostTriangle> triangles) override {
        for (const HostTriangle& triangle : triangles) {
            if (meets(triangle, low_, high_)) test(triangle);
        }
    }

    std::optional<Hit> best;

private:
    void test(const HostTriangle& triangle) {
        const std::optional<Triangle> face = usable(triangle);
        std::optional<Hit> hit = face ? path_.meet(*face) : std::nullopt;
        if (!hit || (best && hit->distance > best->distance)) return;
        if (best && hit->distance == best->distance && !comes_before(triangle, best_triangle_)) return;
        hit->face = triangle.face;
        hit->label = filled_in(body_->has_face_labels ? host_->label(body_->id, triangle.face) : Label{},
                               body_->label);
        if (passes_through(cast_, hit->label)) return;
        best = hit;
        best_triangle_ = triangle;
    }

    const HostWorld* host_;
    const HostBody* body_;
    Cast cast_;
    CastPath path_;
    Float3 low_{}, high_{};
    HostTriangle best_triangle_;
};

}  // namespace

std::optional<Hit> cast_against(const HostWorld& host, const HostBody& body, const Cast& cast) {
    if (passes_through(cast, body.label)) return {};
    Cast local = cast;
    local.from = to_local(body.pose, cast.from);
    local.to = to_local(body.pose, cast.to);
    const Vec3 along = normalized(local.to - local.from);
    const Span span =
        span_within(with_slack(body.bounds, cast.radius), local.from, along, length(local.to - local.from));
    if (span.from > span.to) return {};

    Search search(host, body, local);
    const double stretch = std::max({usual_stretch, cast.radius, (span.to - span.from) / most_stretches});
    double reached = span.from;
    do {
        const double start = std::exchange(reached, std::min(reached + stretch, span.to));
        search.look_between(local.from + along * start, local.from + along * reached);
    } while (reached < span.to && !(search.best && search.best->distance < reached));

    std::optional<Hit> hit = search.best;
    if (!hit) return {};
    hit->point = to_world(body.pose, hit->point);
    hit->normal = rotate(body.pose.rotation, hit->normal);
    hit->body = body_of(body.id);
    return hit;
}

}  // namespace gambol
