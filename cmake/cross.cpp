// The one function of Highway's library that gambol calls, for a build that has only Highway's headers.
#include <hwy/targets.h>

std::int64_t hwy::SupportedTargets() { return HWY_STATIC_TARGET; }
