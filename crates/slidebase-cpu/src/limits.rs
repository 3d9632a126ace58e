//! The limits that the system puts on this process's memory.

use sysinfo::{CGroupLimits, ProcessRefreshKind, ProcessesToUpdate, System};

/// The bytes that the tightest limit leaves, or `None` if the system does not say.
pub fn free_memory() -> Option<u64> {
    let id = sysinfo::get_current_pid().ok()?;
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let own_memory = ProcessRefreshKind::nothing().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, own_memory);
    let process = system.process(id)?;

    let in_system = system.available_memory() + system.free_swap();
    let in_group = process.cgroup_limits().as_ref().map(free_in_group);
    let addresses = address_limit().map(|limit| limit.saturating_sub(process.virtual_memory()));
    // A system that does not say reports zero.
    [(in_system > 0).then_some(in_system), in_group, addresses].into_iter().flatten().min()
}

/// The group's `free_memory` would count cached files as used, though the kernel gives those up.
fn free_in_group(group: &CGroupLimits) -> u64 {
    group.total_memory.saturating_sub(group.rss)
}

/// What `ulimit -v` sets, in bytes.
pub fn address_limit() -> Option<u64> {
    cfg_select! {
        target_os = "linux" => rustix::process::getrlimit(rustix::process::Resource::As).current,
        _ => None,
    }
}

#[test]
fn a_group_has_what_its_programs_do_not_hold() {
    let group = CGroupLimits { total_memory: 500, free_memory: 10, free_swap: 0, rss: 300 };
    assert_eq!(free_in_group(&group), 200);
}
