#pragma once

#include "client/platform/gpu.hpp"
#include "common/core/result.hpp"

#include <memory>

namespace chalkade {

/// Draws in the current context, which is OpenGL 3.3 core or WebGL 2 and must outlive it.
Result<std::unique_ptr<Gpu>> make_opengl_gpu();

} // namespace chalkade
