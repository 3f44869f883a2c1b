#pragma once

namespace ringside {

/// The calling thread, and the threads and programs that it starts, give way to a window's.
void lowerOwnPriority();

} // namespace ringside
