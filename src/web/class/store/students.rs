//! The students, with their codes.

use rusqlite::Row;

use super::Store;
use crate::web::access::{StudentId, new_code, new_key};
use crate::web::class::roster::Listed;
use crate::web::limits;
use crate::web::refusal::{Answer, Refusal};

const SELECT: &str = "SELECT id, number, name, nickname, code, key FROM students";

pub(in crate::web) struct Student {
    pub id: StudentId,
    pub number: String,
    pub name: String,
    pub nickname: String,
    pub code: String,
    pub key: String,
}

fn student(row: &Row) -> rusqlite::Result<Student> {
    let (id, number, name, nickname, code, key) = row.try_into()?;
    Ok(Student { id, number, name, nickname, code, key })
}

impl Store {
    /// In the order of the rosters.
    pub fn students(&self) -> Answer<Vec<Student>> {
        self.rows(&format!("{SELECT} ORDER BY id"), &[], student)
    }

    pub fn student(&self, id: StudentId) -> Answer<Student> {
        self.rows(&format!("{SELECT} WHERE id = ?"), &[&id], student)?
            .pop()
            .ok_or(Refusal::NotFound)
    }

    pub fn student_with_code(&self, code: &str) -> Answer<Option<Student>> {
        Ok(self.rows(&format!("{SELECT} WHERE code = ?"), &[&code], student)?.pop())
    }

    /// Adds all of those who are not there yet, or none. Returns how many that is.
    pub fn add_students(&self, roster: &[Listed]) -> Answer<usize> {
        let mut connection = self.connection();
        let transaction = connection.transaction()?;
        let mut added = 0;
        for Listed { number, name, nickname } in roster {
            added += transaction.execute(
                "INSERT INTO students (number, name, nickname, code, key) SELECT ?1, ?2, ?3, ?4, ?5
                 WHERE NOT EXISTS (SELECT 1 FROM students WHERE number = ?1 AND name = ?2)",
                [number, name, nickname, &new_code(), &new_key()],
            )?;
        }
        let count: u32 =
            transaction.query_row("SELECT count(*) FROM students", [], |row| row.get(0))?;
        if count as usize > limits::STUDENTS {
            return Err(Refusal::TooManyStudents);
        }
        transaction.commit()?;
        Ok(added)
    }

    pub fn edit_student(
        &self,
        id: StudentId,
        Listed { number, name, nickname }: &Listed,
    ) -> Answer<()> {
        let sql = "UPDATE students SET number = ?, name = ?, nickname = ? WHERE id = ?";
        self.execute(sql, &[number, name, nickname, &id]).map(drop)
    }

    /// Refuses a name by which the student could pass for another.
    pub fn choose_nickname(&self, id: StudentId, nickname: &str) -> Answer<()> {
        let sql = "UPDATE students SET nickname = ?1 WHERE id = ?2 AND (?1 = '' OR NOT EXISTS
            (SELECT 1 FROM students WHERE id != ?2 AND lower(?1) IN (lower(nickname), lower(name))))";
        if self.execute(sql, &[&nickname, &id])? == 0 {
            Err(Refusal::NicknameTaken)
        } else {
            Ok(())
        }
    }

    /// This also signs the student out everywhere.
    pub fn replace_code(&self, id: StudentId) -> Answer<()> {
        let sql = "UPDATE students SET code = ?, key = ? WHERE id = ?";
        self.execute(sql, &[&new_code(), &new_key(), &id]).map(drop)
    }

    pub fn remove_student(&self, id: StudentId) -> Answer<()> {
        let mut connection = self.connection();
        let transaction = connection.transaction()?;
        if transaction.execute("DELETE FROM students WHERE id = ?", [id])? == 0 {
            return Err(Refusal::NotFound);
        }
        transaction.execute("DELETE FROM drafts WHERE owner = ?", [id])?;
        transaction.execute("DELETE FROM submissions WHERE student = ?", [id])?;
        Ok(transaction.commit()?)
    }
}
