#!/bin/sh
# Starts a bot's command. What is set here also reaches the programs that the command starts in turn.

# These libraries start a thread for each processor, which on a large machine is more than a bot may have.
export OPENBLAS_NUM_THREADS=1 OMP_NUM_THREADS=1 MKL_NUM_THREADS=1 BLIS_NUM_THREADS=1 NUMEXPR_NUM_THREADS=1
export NUMBA_NUM_THREADS=2 RAYON_NUM_THREADS=2 POLARS_MAX_THREADS=2 GOMAXPROCS=2 DOTNET_PROCESSOR_COUNT=2
export PYTHON_CPU_COUNT=2

export PYTHONPATH="$PWD/.ringside" NODE_OPTIONS="--require \"$PWD/.ringside/seed.cjs\""
exec "$@"
