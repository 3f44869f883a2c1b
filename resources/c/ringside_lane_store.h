/* Holds each lane's copy of the memory that a bot may change. */
#ifndef RINGSIDE_LANE_STORE_H
#define RINGSIDE_LANE_STORE_H

#include "ringside_lanes.h"

struct RingsideLaneStore;

/* For that many lanes. What `spans` hold now is the fresh state. */
struct RingsideLaneStore* ringside_new_lane_store(const struct RingsideSpan* spans, int lanes);
/* Null unless this process plays in lanes. */
struct RingsideLaneStore* ringside_lane_store(void);
void ringside_restore_fresh(const struct RingsideLaneStore* store);
void ringside_restore_lane(const struct RingsideLaneStore* store, uint32_t lane);
void ringside_save_lane(const struct RingsideLaneStore* store, uint32_t lane);
void ringside_prefetch_lane(const struct RingsideLaneStore* store, uint32_t lane);

/* Zeroed memory at that many terabytes, far from all that a stray index can reach. */
char* ringside_reserve(size_t size, uintptr_t terabytes);

#endif
