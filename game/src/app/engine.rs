//! An engine that reads its assets from our data folder.

use crate::storage::DataFolder;
use fyrox::{
    asset::manager::ResourceManager,
    core::task::TaskPool,
    engine::{Engine, EngineInitParams, GraphicsContextParams},
    gui::constructor::new_widget_constructor_container,
};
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
