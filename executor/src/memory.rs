//! Has the C library's allocator hand back what loading leaves free.

/// Once a program has freed one large block, glibc keeps all later ones, and each thread
/// keeps its own small ones. Loading frees many of both.
pub fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only changes settings of the allocator.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 * 1024);
        libc::mallopt(libc::M_ARENA_MAX, 1);
        // Or a software renderer would give its heap back after each frame, and fetch it again.
        libc::mallopt(libc::M_TRIM_THRESHOLD, 8 * 1024 * 1024);
    };
}

/// Reading a level leaves tens of megabytes of small holes, which glibc would keep.
pub fn return_free_pages() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only hands unused pages back to the system.
    unsafe {
        libc::malloc_trim(0);
    };
}
