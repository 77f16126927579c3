mod battle;
mod driver;
mod files;
mod learning;
mod people;
mod placement;
mod random_input;
