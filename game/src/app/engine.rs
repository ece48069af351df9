//! An engine that reads its assets from our data folder, and the loop that runs it.

use crate::storage::DataFolder;
use fyrox::{
    asset::manager::ResourceManager,
    core::task::TaskPool,
    engine::{Engine, EngineInitParams, GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    gui::constructor::new_widget_constructor_container,
};
use rules::TICK_RATE;
use std::sync::Arc;

/// It opens no window and no audio device until an executor runs it.
pub fn new_engine(data: &DataFolder, graphics_context_params: GraphicsContextParams) -> Engine {
    let task_pool = Arc::new(TaskPool::new());
    let engine = Engine::new(EngineInitParams {
        graphics_context_params,
        resource_manager: ResourceManager::new(Arc::new(data.clone()), task_pool.clone()),
        serialization_context: Default::default(),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Default::default(),
        task_pool,
    })
    .expect("making an engine has no step that can fail");
    engine.resource_manager.update_or_load_registry();
    engine
}

/// Opens the window and plays. In a browser it returns at once, and the page goes on.
pub fn run_engine(engine: Engine, event_loop: EventLoop<()>) {
    let mut executor = Executor::new(Some(event_loop));
    *executor = engine;
    executor.set_desired_update_rate(TICK_RATE as f32);
    // The engine would otherwise answer a slow frame with one long tick, and change a shot.
    executor.set_throttle_threshold(f32::MAX);
    // Its watcher covers the whole working folder, and nothing reads it.
    executor.set_resource_hot_reloading_enabled(false);
    executor.run();
}
